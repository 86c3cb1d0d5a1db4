// The dynamics of recall, for every form: Sweeps.java with a block for each probe.
//
// A Walker knows the fields of one state. The whole block calls its two methods:
//     double field(j)        A_j, where each run of Walker::LANES threads asks for one neuron
//     void flip(j, toOne)    follows a flip; barriers surround the call
#pragma once
#include "common.cuh"

struct Walk {
    int64_t sweeps, flips;
};

struct Probes {
    Patterns states;  // the probes, and in the end their results
    Walk* walks;
};

constexpr int NOBODY = INT32_MAX;

// The least value that any thread of the block offers. It ends with a barrier.
INLINE int leastOffer(int offer) {
    __shared__ int least;
    if (threadIdx.x == 0) least = NOBODY;
    if (!__syncthreads_or(offer != NOBODY)) return NOBODY;
    if (offer != NOBODY) atomicMin(&least, offer);
    __syncthreads();
    offer = least;
    __syncthreads();
    return offer;
}

// Neurons before the next flip see the same state, so the block looks at a window of them at once.
template <class Walker> INLINE void settle(Walker& walker, const Probes& probes, int neurons, double tieBand) {
    const int probe = blockIdx.x, window = blockDim.x / Walker::LANES;
    Walk walk = {};
    for (int64_t before = -1; walk.flips > before; walk.sweeps += walk.flips > before) {
        before = walk.flips;
        for (int from = 0; from < neurons;) {
            const int j = min(from + int(threadIdx.x) / Walker::LANES, neurons - 1);
            const double field = walker.field(j);
            const bool opposed = probes.states.isOne(probe, j) ? field < -tieBand : field > tieBand;
            const int flipped = leastOffer(opposed ? 2 * j + (field > 0) : NOBODY);
            from = flipped == NOBODY ? from + window : flipped / 2 + 1;
            if (flipped == NOBODY) continue;
            walker.flip(flipped / 2, flipped % 2);
            if (threadIdx.x == 0) probes.states.flip(probe, flipped / 2);
            walk.flips++;
            __syncthreads();
        }
    }
    if (threadIdx.x == 0) probes.walks[probe] = walk;
}
