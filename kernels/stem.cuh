// Sets in colexicographic order, which need no index arrays.
#pragma once
#include "net.cuh"

// Takes the highest of the k members of the set with this rank off the rank, and returns it. Ranks past the last set
// give the neuron that does not exist. C(m, k) is close to (m − (k − 1) / 2)^k / k!, which spares a search.
INLINE int takeHighest(const Net& net, int64_t& rank, int k) {
    int member = int(min(rank, net.neurons));
    if (k == 1) return rank -= member, member;
    float factorial = 1;
    for (int i = 2; i <= k; i++) factorial *= i;
    const float guess = exp2f((log2f(float(rank) + 0.5f) + log2f(factorial)) / k) + (k - 1) / 2.0f;
    member = int(fminf(guess, float(net.neurons)));
    while (member < net.neurons && net.choose(member + 1, k) <= rank) member++;
    while (net.choose(member, k) > rank) member--;
    return rank -= net.choose(member, k), member;
}

// All members of a set but the highest: a lowest member, and a crown of the rest. Stems come in runs that share their
// crown while the lowest member rises.
struct Stem {
    int crownSize, lowest, absent;
    int* crown;  // MAX_SIZE places, apart from the rest so that only they live in local memory

    INLINE Stem(const Net& net, int size, int64_t rank, int* places) : crownSize(max(0, size - 1)), absent(int(net.neurons)), crown(places) {
        for (int k = size; k > 1; k--) crown[k - 2] = takeHighest(net, rank, k);
        lowest = size == 0 ? absent : takeHighest(net, rank, 1);
    }

    // How many stems from this one on, up to `most`, have its crown.
    INLINE int run(int most) const { return crownSize == 0 || lowest >= crown[0] ? most : min(most, crown[0] - lowest); }

    // The lowest member of a stem that is some places further on, made safe to look up even outside the run.
    INLINE int lowestAfter(int places) const { return max(0, min(lowest + places, absent)); }

    INLINE void nextCrown() {
        int k = 0;
        for (; k + 1 < crownSize && crown[k] + 1 == crown[k + 1]; k++) crown[k] = k + 1;
        crown[k] = min(crown[k] + 1, absent);
        lowest = 0;
    }
};
