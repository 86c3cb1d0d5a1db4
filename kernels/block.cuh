// What plain and dilated networks share in the overlap form.
//
// Learning goes in blocks of up to 64 consecutive patterns. Matrix products give the fields of all of them as they
// stand before the block. A chain kernel then walks through the steps, adding what the block's own earlier steps
// changed.
#pragma once
#include "common.cuh"

constexpr int BLOCK = 64;  // OverlapEngine.BLOCK

struct Block {
    int64_t first, count;  // in the lesson
    int64_t firstInBasis;
    int* wrong;       // zeroed: the wrong neurons of each step
    int* firstWrong;  // steps before this one are clean, so the chain skips them
};

// Reports a neuron's field from before the block. Whole warps call it.
INLINE void noteField(
        const Block& block, const Lesson& lesson, int step, int neuron, int neurons, double field, double tieBand) {
    const int64_t pattern = block.first + step;
    const bool wrong = neuron < neurons && errorSize(lesson.patterns.isOne(pattern, neuron) ? field : -field,
                                                   lesson.demands[pattern], tieBand) > 0;
    if (__any_sync(ALL_LANES, wrong) && laneId() == 0 && step < *static_cast<volatile int*>(block.firstWrong))
        atomicMin(block.firstWrong, step);
}

// Copies error sums, counted pattern after pattern from `first` on, out of a store or into one that holds zeros.
template <class Sums>
INLINE void copyErrorSums(const Sums& sums, int64_t first, int count, void* flat, int width, bool inward) {
    for (int64_t i = threadInGrid(); i < count; i += threadsInGrid()) {
        const int s = int((first + i) / sums.neurons), j = int((first + i) % sums.neurons);
        if (!inward)
            storeAs(flat, i, width, sums.errorSum(s, j));
        else if (const double value = loadAs<double>(flat, i, width); value != 0)
            sums.restore(s, j, value);
    }
}
