// Moves weights between widths, and between their padded rows and the flat order of the model file.
#include "net.cuh"

KERNEL convertNumbers(const void* from, int fromWidth, void* to, int toWidth, int64_t count) {
    for (int64_t i = threadInGrid(); i < count; i += threadsInGrid())
        storeAs(to, i, toWidth, loadAs<double>(from, i, fromWidth));
}

KERNEL findPeak(const void* numbers, int width, int64_t count, double* peak) {
    double largest = 0;
    for (int64_t i = threadInGrid(); i < count; i += threadsInGrid())
        largest = fmax(largest, fabs(loadAs<double>(numbers, i, width)));
    raisePeak(peak, largest);
}

// Copies the weights with indices from `first` on out of their rows, or into them.
KERNEL copyWeights(
        const Row* rows, int rowCount, int width, int64_t first, int count, void* flat, int flatWidth, int intoRows) {
    for (int64_t i = threadInGrid(); i < count; i += threadsInGrid()) {
        const Row row = rows[lastAtMost(rowCount, first + i, [&](int r) { return rows[r].firstIndex; })];
        const int64_t place = first + i - row.firstIndex;
        if (intoRows)
            storeAs(row.weights, place, width, loadAs<double>(flat, i, flatWidth));
        else
            storeAs(flat, i, flatWidth, loadAs<double>(row.weights, place, width));
    }
}
