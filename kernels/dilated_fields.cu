// The kernels around the matrix products of a dilated network in the overlap form: states → power sums → coefficients
// → fields. DilatedEngine.java runs the products between them.
#include "dilated.cuh"

// Writes y, y², … of `count` patterns from `first` on. Each power is [pattern][neuron], and they are `stride` apart.
KERNEL raisePatterns(DilatedSums sums, Patterns patterns, int64_t first, int64_t count, double* out, int64_t stride) {
    for (int64_t cell = threadInGrid(); cell < count * sums.neurons; cell += threadsInGrid()) {
        const int j = int(cell % sums.neurons);
        const double y = sums.level(j, patterns.isOne(first + cell / sums.neurons, j));
        double power = 1;
        for (int q = 0; q < sums.powers; q++) out[q * stride + cell] = power *= y;
    }
}

KERNEL copyDilatedSums(DilatedSums sums, int64_t first, int count, void* flat, int width, int inward) {
    copyErrorSums(sums, first, count, flat, width, inward);
}

// blockIdx.y is the state.
KERNEL dilatedCoefficients(DilatedSums sums, Pairs overlaps, Pairs coefficients, int* firstWrong) {
    for (int s = int(threadInGrid()); s < sums.patterns; s += int(threadsInGrid()))
        findCoefficients(sums, overlaps, coefficients, blockIdx.y, s);
    if (threadInGrid() == 0 && blockIdx.y == 0) *firstWrong = BLOCK;
}

// Joins the products of the coefficients with the factors, [q][state][neuron]. blockIdx.y is the state.
INLINE double join(const DilatedSums& sums, const double* products, int j, bool isOne) {
    double field = 0;
    for (int q = int(sums.powers) - 1; q >= 0; q--)
        field = products[(int64_t(q) * gridDim.y + blockIdx.y) * sums.neurons + j] - sums.level(j, isOne) * field;
    return field;
}

KERNEL dilatedFields(DilatedSums sums, const double* products, Patterns states, double* fields) {
    for (int j = int(threadInGrid()); j < sums.neurons; j += int(threadsInGrid()))
        fields[blockIdx.y * (sums.neurons + 1) + j] = join(sums, products, j, states.isOne(blockIdx.y, j));
}

// The same for a block of steps, [step][neuron].
KERNEL dilatedBlockFields(DilatedSums sums, const double* products, Lesson lesson, Block block, double* fields) {
    const int step = blockIdx.y;
    for (int j = int(threadInGrid()); j - laneId() < sums.neurons; j += int(threadsInGrid())) {
        double field = 0;
        if (j < sums.neurons)
            fields[step * sums.neurons + j] = field =
                    join(sums, products, j, lesson.patterns.isOne(block.first + step, j));
        noteField(block, lesson, step, j, int(sums.neurons), field, sums.tieBand);
    }
}

// A block is a state.
KERNEL dilatedEnergies(DilatedSums sums, Pairs overlaps, double* energies) {
    double energy = 0;
    for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x) {
        const Symmetric e(int(sums.powers), [&](int q, bool error) { return overlaps.at(q, blockIdx.x, s, error); });
        for (int size = 1; size <= sums.powers; size++)
            if (sums.sizes >> size & 1) energy -= e.slope[size] + (s < sums.hebbCount ? e.value[size] : 0);
    }
    energy = blockSum(energy);
    if (threadIdx.x == 0) energies[blockIdx.x] = energy;
}
