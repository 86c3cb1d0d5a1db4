// Sets in colexicographic order, which need no index arrays.
#pragma once
#include "net.cuh"

// Takes the highest of the k members of the set with this rank off the rank, and returns it. Ranks past the last set
// give the neuron that does not exist.
INLINE int takeHighest(const Net& net, int64_t& rank, int k) {
    const int member = k == 1 ? int(min(rank, net.neurons))
                              : lastAtMost(net.slots(), rank, [&](int m) { return net.choose(m, k); });
    rank -= k == 1 ? member : net.choose(member, k);
    return member;
}

// All members of a set but the highest. From one stem to the next mostly just the lowest member rises, so it stays in
// a register. The others are its crown.
struct Stem {
    int crownSize, lowest, ceiling, absent;
    int* crown;  // MAX_SIZE places, apart from the rest so that only they live in local memory

    INLINE Stem(const Net& net, int size, int64_t rank, int* places)
        : crownSize(max(0, size - 1)), absent(int(net.neurons)), crown(places) {
        for (int k = size; k > 1; k--) crown[k - 2] = takeHighest(net, rank, k);
        lowest = size == 0 ? absent : takeHighest(net, rank, 1);
        ceiling = crownSize > 0 ? crown[0] : -1;
    }

    INLINE bool endsCrown() const { return lowest + 1 == ceiling; }

    INLINE void advance() {
        if (!endsCrown()) {
            lowest = min(lowest + 1, absent);
            return;
        }
        int k = 0;
        for (; k + 1 < crownSize && crown[k] + 1 == crown[k + 1]; k++) crown[k] = k + 1;
        crown[k] = min(crown[k] + 1, absent);
        lowest = 0, ceiling = crown[0];
    }
};
