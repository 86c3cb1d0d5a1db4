// Complete sets. A set is a stem plus its highest neuron, and row i holds the weights of the first C(i, size − 1)
// stems. A warp takes 512 bytes' worth of stems and walks down the rows of a band.
#pragma once
#include "stem.cuh"
#include "strip.cuh"

template <class W> struct Tile {
    using Factor = typename Arithmetic<W>::Factor;
    using Sum = typename Arithmetic<W>::Sum;
    using Pack = typename Strip<W>::Pack;
    static constexpr int LENGTH = Strip<W>::LENGTH;
    static constexpr int AHEAD = 8;  // rows in flight, which is what hides the latency of memory

    const Pass<W>& pass;
    const Row* rows;
    int stemSize;
    int64_t first;  // this thread's first stem
    Strip<W> strip;

    INLINE void visit(int beginRow, int endRow, Findings& findings) {
        int crown[MAX_SIZE];
        meetStems(Stem(pass.net, stemSize, first, crown));
        for (int row = beginRow; row < endRow; row += WARP) visitRows(row, min(endRow, row + WARP), findings);
        payStems(Stem(pass.net, stemSize, first, crown));
        findings.crowded |= strip.crowded();
    }

    INLINE Products<Factor> overCrown(const Stem& stem) const {
        Products<Factor> products;
#pragma unroll 1
        for (int k = 0; k < stem.crownSize; k++) products = products.times(pass.neuron(stem.crown[k]));
        return products;
    }

    INLINE void meetStems(Stem stem) {
        Products<Factor> crown = overCrown(stem);
#pragma unroll
        for (int v = 0; v < LENGTH; v++) {
            strip.set(v, crown.times(pass.neuron(stem.lowest)));
            const bool newCrown = stem.endsCrown();
            stem.advance();
            if (newCrown) crown = overCrown(stem);
        }
    }

    // How many of this thread's stems have a weight in the row.
    INLINE int present(int row) const {
        const int64_t length = __ldg(&rows[row + 1].firstIndex) - __ldg(&rows[row].firstIndex);
        return int(max(int64_t(0), min(length - first, int64_t(LENGTH))));
    }

    // Lane r keeps the sum of row begin + r, so that 32 rows cost one round of atomics.
    INLINE void visitRows(int begin, int end, Findings& findings) {
        const int growth = pass.growth();
        Sum mine = 0;
        for (int base = begin; base < end; base += AHEAD) {
            Pack packs[AHEAD] = {};
            Pack* places[AHEAD];
            int counts[AHEAD];
#pragma unroll
            for (int r = 0; r < AHEAD; r++) {
                const int row = min(base + r, end - 1);
                counts[r] = base + r < end ? present(row) : 0;
                places[r] = reinterpret_cast<Pack*>(static_cast<W*>(rows[row].weights) + first);
                if (counts[r] > 0) packs[r] = *places[r];
            }
#pragma unroll
            for (int r = 0; r < AHEAD; r++) {
                const Neuron<Factor> top = pass.neuron(min(base + r, end - 1));
                if (pass.corrects && counts[r] > 0) {
                    strip.correct(packs[r], top, growth);
                    if (counts[r] < LENGTH) strip.keepFirst(packs[r], counts[r]);
                    *places[r] = packs[r];
                }
                const Sum sum = warpSum(strip.gather(packs[r], top.u));
                if (begin + laneId() == base + r) mine = sum;
            }
        }
        if (const int row = begin + laneId(); row < end) {
            pass.fields.add(row, mine);
            findings.energy -= double(mine) * pass.neuron(row).u;
        }
    }

    // Stems with one crown add up their terms, and pay the crown's members once.
    INLINE void payStems(Stem stem) const {
        using Total = decltype(Sum() + int64_t());
        Factor crown = overCrown(stem).next;
        Total owed = 0;
#pragma unroll
        for (int v = 0; v < LENGTH; v++) {
            const Sum term = strip.column[v] * crown;
            pass.fields.add(stem.lowest, term);
            owed += term * pass.neuron(stem.lowest).u;
            if (v + 1 == LENGTH) break;
            const bool newCrown = stem.endsCrown();
            if (newCrown) {
#pragma unroll 1
                for (int k = 0; k < stem.crownSize; k++)
                    pass.fields.add(stem.crown[k], without(owed, pass.neuron(stem.crown[k]).u));
            }
            stem.advance();
            if (newCrown) owed = 0, crown = overCrown(stem).next;
        }
#pragma unroll 1
        for (int k = 0; k < stem.crownSize; k++)
            addTogether(pass.fields, stem.crown[k], without(owed, pass.neuron(stem.crown[k]).u));
    }
};

struct Complete {
    static constexpr int THREADS = 512;

    // Neighbouring tiles go to neighbouring blocks, so that a few tiles still spread over the whole card.
    template <class W> static INLINE Findings visit(const Pass<W>& pass) {
        const Net& net = pass.net;
        Findings findings;
        const int64_t tiles = net.bands[net.bandCount].firstTile;
        for (int64_t tile = int64_t(warpId()) * gridDim.x + blockIdx.x; tile < tiles; tile += threadsInGrid() / WARP) {
            const Band band = net.bands[lastAtMost(
                    int(net.bandCount), tile, [&](int b) { return __ldg(&net.bands[b].firstTile); })];
            const Group group = net.groups[band.group];
            const int64_t warpFirst = (tile - band.firstTile) * WARP * Tile<W>::LENGTH;
            const int stemSize = int(group.size) - 1;
            int64_t rank = warpFirst;
            const int firstRow = stemSize == 0 ? 0 : takeHighest(net, rank, stemSize) + 1;
            Tile<W>{pass, group.rows, stemSize, warpFirst + laneId() * Tile<W>::LENGTH, {}}.visit(
                    max(int(band.beginRow), firstRow), int(band.endRow), findings);
        }
        return findings;
    }

    // The set at a place in a row.
    struct Set {
        int members[MAX_SIZE];

        INLINE Set(const Net& net, const Group& group, int row, int64_t place) {
            members[group.size - 1] = row;
            for (int k = int(group.size) - 1; k > 0; k--) members[k - 1] = takeHighest(net, place, k);
        }
        INLINE int operator[](int k) const { return members[k]; }
    };
};
