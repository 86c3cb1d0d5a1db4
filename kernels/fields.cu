// The fields and energies of a batch of states in the weights form. blockIdx.y is the state.
#include "variants.cuh"

KERNEL cueStates(const __grid_constant__ Net net, Patterns states, Cue* cues) {
    for (int64_t j = threadInGrid(); j < net.slots(); j += threadsInGrid())
        cues[int64_t(blockIdx.y) * net.slots() + j] =
                Cue::of(true, 0, j == net.neurons || states.isOne(blockIdx.y, int(j)));
}

// `fields` and `energies` start at zero.
template <class Layout, class W>
INLINE void addFields(const Net& net, const Cue* cues, void* fields, FixedPoint* energies, double energyScale) {
    const Pass<W> pass{net, cues + int64_t(blockIdx.y) * net.slots(), {net, fields, blockIdx.y}, false};
    const double energy = warpSum(Layout::visit(pass).energy);
    if (laneId() == 0 && energy != 0) energies[blockIdx.y].add(energy, energyScale);
    pass.fields.flush();
}

#define DEFINE(Layout, W, width)                                                                                      \
    KERNEL __launch_bounds__(Layout::THREADS) fields##Layout##width(const __grid_constant__ Net net, const Cue* cues, \
            void* fields, FixedPoint* energies, double energyScale) {                                                 \
        addFields<Layout, W>(net, cues, fields, energies, energyScale);                                               \
    }
FOR_EACH_VARIANT(DEFINE)

// Writes each sum as a double. Those that are not in fixed point have a scale of 0.
KERNEL readSums(const void* sums, int64_t count, double scale, double* out) {
    for (int64_t i = threadInGrid(); i < count; i += threadsInGrid())
        out[i] = scale == 0 ? double(static_cast<const int64_t*>(sums)[i])
                            : static_cast<const FixedPoint*>(sums)[i].get(scale);
}
