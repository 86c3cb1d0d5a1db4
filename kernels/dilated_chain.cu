// The sequential part of a block of steps of a dilated network in the overlap form. Each earlier step acts as one more
// pattern whose error sums are its errors. A step is two phases with a grid-wide barrier after each: a block finds the
// coefficients of each earlier step, then a warp judges each neuron, its lanes taking the earlier steps.
#include <cooperative_groups.h>

#include "dilated.cuh"

struct Chain {
    const double* fields;  // [step][neuron], from before the block
    int8_t* errors;        // [step][neuron]
    Pairs coefficients;    // of one state and BLOCK patterns
};

INLINE void weighStep(
        const DilatedSums& sums, const Pairs& overlaps, const Block& block, const Chain& chain, int s, int step) {
    __shared__ double errorSums[MAX_SIZE];  // D_(q+1)
    const int pattern = int(block.firstInBasis) + s, state = int(block.firstInBasis) + step;
    for (int q = 0; q + 1 < sums.powers; q++) {
        double sum = 0;
        for (int j = threadIdx.x; j < sums.neurons; j += blockDim.x)
            sum += chain.errors[s * sums.neurons + j] * sums.factor(q, state, j, false) *
                   (q == 0 ? 1 : sums.factor(q - 1, pattern, j, false));
        sum = blockSum(sum);
        if (threadIdx.x == 0) errorSums[q] = sum;
    }
    if (threadIdx.x == 0)
        Symmetric(int(sums.powers) - 1, [&](int q, bool error) {
            return error ? errorSums[q] : overlaps.at(q, step, pattern, false);
        }).writeCoefficients(sums, false, chain.coefficients, 0, s);
}

INLINE void judge(const DilatedSums& sums, const Lesson& lesson, const Block& block, const Chain& chain, int firstWrong,
        int step) {
    int wrong = 0;
    for (int j = warpId() * gridDim.x + blockIdx.x; j < sums.neurons; j += int(threadsInGrid() / WARP)) {
        const bool isOne = lesson.patterns.isOne(block.first + step, j);
        double field = laneId() == 0 ? chain.fields[step * sums.neurons + j] : 0;
        for (int s = firstWrong + laneId(); s < step; s += WARP)
            field += share(sums, chain.coefficients, 0, s, sums.level(j, isOne),
                    sums.level(j, lesson.patterns.isOne(block.first + s, j)), chain.errors[s * sums.neurons + j]);
        field = warpSum(field);
        const int size = errorSize(isOne ? field : -field, lesson.demands[block.first + step], sums.tieBand);
        if (laneId() == 0) chain.errors[step * sums.neurons + j] = int8_t(isOne ? size : -size);
        wrong += size > 0;
    }
    if (laneId() == 0 && wrong > 0) atomicAdd(block.wrong + step, wrong);
}

// Ends with C_s += e for every step.
KERNEL __launch_bounds__(512)
        dilatedChain(DilatedSums sums, Pairs overlaps, Lesson lesson, Block block, Chain chain, double* peak) {
    const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
    const int firstWrong = *block.firstWrong;
    for (int step = firstWrong; step < block.count; step++) {
        for (int s = firstWrong + blockIdx.x; s < step; s += gridDim.x)
            weighStep(sums, overlaps, block, chain, s, step);
        grid.sync();
        judge(sums, lesson, block, chain, firstWrong, step);
        grid.sync();
    }
    double largest = 0;
    for (int64_t cell = firstWrong * sums.neurons + threadInGrid(); cell < block.count * sums.neurons;
            cell += threadsInGrid()) {
        if (chain.errors[cell] == 0) continue;
        const int s = int(block.firstInBasis + cell / sums.neurons), j = int(cell % sums.neurons);
        const double errorSum = sums.errorSum(s, j) + chain.errors[cell];
        sums.restore(s, j, errorSum);
        largest = fmax(largest, fabs(errorSum));
    }
    raisePeak(peak, largest);
}
