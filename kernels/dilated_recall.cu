// Recall of a dilated network in the overlap form. A block keeps its probe's power sums with every pattern, and a warp
// sums a field over the patterns when it is asked for.
#include "dilated.cuh"
#include "settle.cuh"

struct DilatedWalker {
    static constexpr int LANES = WARP;

    const DilatedSums& sums;
    Patterns states;
    Pairs overlaps, coefficients;

    INLINE double field(int j) const {
        const double u = sums.level(j, states.isOne(blockIdx.x, j));
        double field = 0;
        for (int s = laneId(); s < sums.patterns; s += WARP)
            field += share(sums, coefficients, blockIdx.x, s, u, sums.y(s, j), sums.errorSum(s, j));
        return warpSum(field);
    }

    INLINE void flip(int j, bool toOne) const {
        for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x) {
            const double y = sums.y(s, j);
            double before = 1, after = 1, pattern = y, error = sums.errorSum(s, j);
            for (int q = 0; q + 1 < sums.powers; q++, pattern *= y, error *= y) {
                before *= sums.level(j, !toOne), after *= sums.level(j, toOne);
                overlaps.at(q, blockIdx.x, s, false) += (after - before) * pattern;
                overlaps.at(q, blockIdx.x, s, true) += (after - before) * error;
            }
            findCoefficients(sums, overlaps, coefficients, blockIdx.x, s);
        }
    }
};

KERNEL __launch_bounds__(1024) dilatedRecall(const __grid_constant__ DilatedSums sums, Pairs overlaps,
        Pairs coefficients, const __grid_constant__ Probes probes) {
    const DilatedWalker walker{sums, probes.states, overlaps, coefficients};
    settle(walker, probes, int(sums.neurons), sums.tieBand);
}
