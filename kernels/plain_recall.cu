// Recall of a plain network in the overlap form. A block keeps its probe's overlap with every pattern, and a warp
// sums a field over the patterns when it is asked for.
#include "plain.cuh"
#include "settle.cuh"

struct alignas(16) Standing {
    int64_t distance, h;
    Coefficients coefficients;
};

struct PlainWalker {
    static constexpr int LANES = WARP;

    const PlainSums& sums;
    Patterns states;
    Standing* standings;

    INLINE void stand(int s, int64_t distance, int64_t h) const {
        standings[s] = {distance, h, {sums.terms[distance], h, sums.g[s], s < sums.hebbCount}};
    }

    INLINE double field(int j) const {
        const int u = states.isOne(blockIdx.x, j) ? 1 : -1;
        Bits field = 0;
#pragma unroll 4
        for (int s = laneId(); s < sums.patterns; s += WARP)
            field += Coefficients(standings[s].coefficients).at(sums.column(0, s, j), sums.c(s, j), u);
        return double(int64_t(warpSum(field)));
    }

    INLINE void flip(int j, bool toOne) const {
        for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x) {
            const int agreement = toOne ? sums.column(0, s, j) : -sums.column(0, s, j);
            stand(s, standings[s].distance - agreement, standings[s].h + 2 * agreement * sums.c(s, j));
        }
    }
};

KERNEL __launch_bounds__(1024) plainRecall(const __grid_constant__ PlainSums sums, Overlaps overlaps,
        const __grid_constant__ Probes probes, Standing* standings) {
    const PlainWalker walker{sums, probes.states, standings + blockIdx.x * sums.patterns};
    for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x)
        walker.stand(s, overlaps.distance(sums, blockIdx.x, s), overlaps.h(sums, blockIdx.x, s));
    __syncthreads();
    settle(walker, probes, int(sums.neurons), 0);
}
