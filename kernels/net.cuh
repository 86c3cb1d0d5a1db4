// A network in the weights form, as it lies on the device. DeviceNet.java builds it.
#pragma once
#include "common.cuh"

// A run of consecutive weights. Rows start on 128-element boundaries, and the gaps between them hold zeros.
struct alignas(16) Row {
    void* weights;
    int64_t firstIndex;  // of its first set. The next row's gives its length.
};

// The sets of one size.
struct Group {
    int64_t size, count;
    const Row* rows;
    const void* members;  // listed sets only: member k of set r is at k · count + r
};

// Some rows of a complete group, cut into tiles: a tile is what one warp visits in one go.
struct Band {
    int64_t firstTile, group, beginRow, endRow;
};

struct Net {
    int64_t neurons, width;
    const Group* groups;
    int64_t groupCount;
    const Band* bands;  // one more than bandCount, whose firstTile is the number of tiles
    int64_t bandCount;
    const int64_t* binomials;
    const double* levels;  // y of neuron j is at 2j when it is -1, and at 2j + 1 when it is 1
    double tieBand;
    double fieldScale;     // see RealFields
    int64_t cachedFields;  // see WholeFields

    // Arrays over neurons end with one that does not exist. It is always 1 and right, and stands in for absent members.
    INLINE int slots() const { return int(neurons) + 1; }
    INLINE int64_t choose(int n, int k) const { return __ldg(binomials + int64_t(k) * slots() + n); }
};

// What a pass over the weights needs to know about a neuron, in one byte.
struct Cue {
    uint8_t bits;

    static INLINE Cue of(bool lastIsOne, int errorSize, bool nextIsOne) {
        return {uint8_t(lastIsOne | nextIsOne << 1 | errorSize << 2)};
    }
    INLINE int last() const { return bits & 1; }
    INLINE int next() const { return bits >> 1 & 1; }
    INLINE int error() const { return (2 * last() - 1) * (bits >> 2); }
};

// A cue spelled out: y and e of the step whose corrections are due, and u, the state whose fields are wanted.
template <class T> struct Neuron { T y, e, u; };

INLINE Neuron<int> spell(const Net&, const Cue* cues, int j, int) {
    const Cue cue = cues[j];
    return {2 * cue.last() - 1, cue.error(), 2 * cue.next() - 1};
}

INLINE Neuron<double> spell(const Net& net, const Cue* cues, int j, double) {
    const Cue cue = cues[j];
    return {__ldg(net.levels + 2 * j + cue.last()), double(cue.error()), __ldg(net.levels + 2 * j + cue.next())};
}

// Products over the members of a set so far: value = Π y, next = Π u, and slope = Σ_j e_j Π_{k≠j} y_k, which is the
// sum of the set's corrections.
template <class T> struct Products {
    T value = 1, slope = 0, next = 1;

    INLINE Products times(Neuron<T> k) const { return {value * k.y, slope * k.y + value * k.e, next * k.u}; }
};

// A product without its factor u.
template <class Sum> INLINE Sum without(Sum product, int u) { return product * u; }
INLINE double without(double product, double u) { return product / u; }
