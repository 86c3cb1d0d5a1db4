// Sums that many threads add to at once. All are integer atomics, so the order of the threads never shows.
#pragma once
#include "net.cuh"

// A real sum in 96-bit fixed point. `scale` is a power of two that keeps the sum under 2^62. Under an extreme dilation
// 96 bits do not reach from the largest sum down to the tie band. A negative scale then asks for a plain double, which
// stays right but may differ between runs in its last bits.
struct FixedPoint {
    int64_t high, low;

    INLINE void add(double value, double scale) {
        if (scale < 0) return void(atomicAdd(reinterpret_cast<double*>(&high), value));
        const double scaled = value * scale, whole = rint(scaled);
        addTo(&high, __double2ll_rn(whole));
        if (scaled != whole) addTo(&low, __double2ll_rn((scaled - whole) * 0x1p32));
    }
    INLINE double get(double scale) const {
        if (scale < 0) return __longlong_as_double(__ldcg(&high));
        return (double(__ldcg(&high)) + double(__ldcg(&low)) * 0x1p-32) / scale;
    }
};

// The fields of one state, for weights held as doubles.
struct RealFields {
    using Factor = double;
    using Term = double;
    using Slot = FixedPoint;
    Slot* slots;
    double scale;

    INLINE RealFields(const Net& net, void* all, int64_t state)
        : slots(static_cast<Slot*>(all) + state * net.slots()), scale(net.fieldScale) {}
    INLINE void add(int j, double value) const {
        if (value != 0) slots[j].add(value, scale);
    }
    INLINE double get(int j) const { return slots[j].get(scale); }
    INLINE void flush() const {}
};

// The fields of one state, for integer weights. Atomics on a few hundred global addresses would queue, so each block
// gathers the low 32 bits of the first neurons' fields in shared memory. The whole block constructs and flushes.
struct WholeFields {
    using Factor = int;
    using Term = int64_t;
    using Slot = int64_t;
    Slot* slots;
    int cached;

    INLINE WholeFields(const Net& net, void* all, int64_t state)
        : slots(static_cast<Slot*>(all) + state * net.slots()), cached(int(net.cachedFields)) {
        for (int j = threadIdx.x; j < cached; j += blockDim.x) cache(j) = 0;
        __syncthreads();
    }
    INLINE void add(int j, int64_t value) const {
        if (value == 0) return;
        if (j < cached) {
            const int low = int(value), before = atomicAdd(&cache(j), low),
                      after = int(unsigned(before) + unsigned(low));
            value -= int64_t(after) - before;  // what did not fit
            if (value == 0) return;
        }
        addTo(slots + j, value);
    }
    INLINE double get(int j) const { return double(__ldcg(slots + j) + (j < cached ? cache(j) : 0)); }
    INLINE void flush() const {
        __syncthreads();
        for (int j = threadIdx.x; j < cached; j += blockDim.x)
            if (const int low = cache(j)) addTo(slots + j, low), cache(j) = 0;
    }

    // Lanes that are 16 neurons apart would share two banks without the skew.
    static INLINE int& cache(int j) { return dynamicShared[j + j / WARP]; }
};

// The same for one block, when all fields fit shared memory and 32 bits. It takes them over from global memory.
struct SmallFields {
    using Factor = int;
    using Term = int;

    INLINE SmallFields(const Net& net, void* all, int64_t state) {
        for (int j = threadIdx.x; j < net.slots(); j += blockDim.x)
            dynamicShared[j] = int(static_cast<int64_t*>(all)[state * net.slots() + j]);
        __syncthreads();
    }
    INLINE void add(int j, int value) const { atomicAdd(dynamicShared + j, value); }
    INLINE double get(int j) const { return dynamicShared[j]; }
};

// For a whole warp whose lanes mostly name the same neuron: one atomic serves all that agree with the first.
template <class Fields, class Sum> INLINE void addTogether(const Fields& fields, int j, Sum value) {
    const bool agrees = j == __shfl_sync(ALL_LANES, j, 0);
    const Sum together = warpSum(agrees ? value : Sum(0));
    if (laneId() == 0 || !agrees) fields.add(j, agrees ? together : value);
}

// The types that go with a weight type W. A Sum holds one tile's worth of terms.
template <class W> struct Arithmetic {
    using Fields = WholeFields;
    using Factor = int;
    using Sum = int;
};
template <> struct Arithmetic<int32_t> {
    using Fields = WholeFields;
    using Factor = int;
    using Sum = int64_t;
};
template <> struct Arithmetic<double> {
    using Fields = RealFields;
    using Factor = double;
    using Sum = double;
};

// What one thread learns from a pass over the weights.
struct Findings {
    double energy = 0;     // its share of E
    bool crowded = false;  // one more step could overflow a weight that it wrote
};

// One pass: apply the corrections that the cues describe, if there are any, and add up the next state's fields.
template <class W> struct Pass {
    const Net& net;
    const Cue* cues;
    typename Arithmetic<W>::Fields fields;
    bool corrects;

    INLINE auto neuron(int j) const { return spell(net, cues, j, typename Arithmetic<W>::Factor()); }
    INLINE int growth() const { return 2 * int(net.groups[net.groupCount - 1].size); }
};
