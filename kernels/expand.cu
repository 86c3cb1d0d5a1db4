// Works out sums over patterns as explicit weights, a thread for each weight. With no error sums it is the Hebb rule.
#include "complete.cuh"
#include "listed.cuh"

// Patterns and error sums as bit planes, 64 patterns to a word. Plane 0 marks x = -1, and plane b + 1 is bit b of |C|.
struct Planes {
    const Bits* words;  // [word][plane][neuron]
    int64_t planeCount, patterns, hebbCount;

    INLINE Bits at(const Net& net, int word, int plane, int neuron) const {
        return __ldg(words + (word * planeCount + plane) * net.neurons + neuron);
    }
};

// C_j y_j = |C_j| in a plain network, so each correction is |C_j| times the product over the whole set.
template <class Set> INLINE double plainWeight(const Net& net, const Planes& planes, const Set& set, int size) {
    int64_t weight = 0;
    for (int word = 0; word * int64_t(64) < planes.patterns; word++) {
        Bits negative = 0;
        for (int k = 0; k < size; k++) negative ^= planes.at(net, word, 0, set[k]);
        const auto sumOver = [&](Bits chosen) { return int64_t(__popcll(chosen) - 2 * __popcll(chosen & negative)); };
        if (const int64_t hebb = planes.hebbCount - word * int64_t(64); hebb > 0)
            weight += sumOver(hebb < 64 ? (1ull << hebb) - 1 : ~0ull);
        for (int k = 0; k < size; k++)
            for (int plane = 1; plane < planes.planeCount; plane++)
                weight += sumOver(planes.at(net, word, plane, set[k])) * (int64_t(1) << (plane - 1));
    }
    return double(weight);
}

template <class Set> INLINE double dilatedWeight(const Net& net, const Planes& planes, const Set& set, int size) {
    double weight = 0;
    for (int s = 0; s < planes.patterns; s++) {
        Products<double> products;
        for (int k = 0; k < size; k++) {
            const auto bit = [&](int plane) { return int64_t(planes.at(net, s / 64, plane, set[k]) >> s % 64 & 1); };
            int64_t errorSum = 0;
            for (int plane = 1; plane < planes.planeCount; plane++) errorSum |= bit(plane) << (plane - 1);
            products = products.times({net.levels[2 * set[k] + 1 - bit(0)], double(bit(0) ? -errorSum : errorSum), 1});
        }
        weight += products.slope + (s < planes.hebbCount ? products.value : 0);
    }
    return weight;
}

// Fills some rows of one group. If *peak turns out not to fit the width, the caller tries again with a wider one.
template <class Layout>
INLINE void expand(const Net& net, const Planes& planes, bool plain, int g, int beginRow, int endRow, double* peak) {
    const Group group = net.groups[g];
    double largest = 0;
    for (int row = beginRow + blockIdx.y; row < endRow; row += gridDim.y) {
        const int64_t length = group.rows[row + 1].firstIndex - group.rows[row].firstIndex;
        for (int64_t place = threadInGrid(); place < length; place += threadsInGrid()) {
            const typename Layout::Set set(net, group, row, place);
            const double weight = plain ? plainWeight(net, planes, set, int(group.size))
                                        : dilatedWeight(net, planes, set, int(group.size));
            storeAs(group.rows[row].weights, place, int(net.width), weight);
            largest = fmax(largest, fabs(weight));
        }
    }
    raisePeak(peak, largest);
}

#define DEFINE(Layout)                                                                                        \
    KERNEL expand##Layout(const __grid_constant__ Net net, Planes planes, int plain, int group, int beginRow, \
            int endRow, double* peak) {                                                                       \
        expand<Layout>(net, planes, plain, group, beginRow, endRow, peak);                                    \
    }
DEFINE(Complete)
DEFINE(Listed)
