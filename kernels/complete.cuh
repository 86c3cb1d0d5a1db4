// Complete sets. A set is a stem plus its highest neuron, and row i holds the weights of the first C(i, size − 1)
// stems. A warp takes 512 bytes' worth of stems and walks down some rows.
#pragma once
#include "stem.cuh"
#include "strip.cuh"

// What a lane reads where a row has ended. A load that is always made keeps the loads of all rows in flight together.
static __device__ uint4 NO_WEIGHTS;

template <class To, class From> INLINE To reinterpret(const From& from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

template <class W> struct TileVisit {
    using Factor = typename Arithmetic<W>::Factor;
    using Sum = typename Arithmetic<W>::Sum;
    using Pack = typename Strip<W>::Pack;
    static constexpr int LENGTH = Strip<W>::LENGTH;
    static constexpr int AHEAD = 8;             // rows in flight, which is what hides the latency of memory
    static constexpr int BATCH = WARP - AHEAD;  // rows between two rounds of atomics

    // What the warp needs to know of a row. Each lane looks one row up, and hands it round when its turn comes.
    struct Note {
        uint4* packs;
        int facts;  // the weights that the row has in this tile, and below them the cue of its top neuron

        INLINE Note from(int lane) const { return {reinterpret_cast<uint4*>(__shfl_sync(ALL_LANES, Bits(packs), lane)), __shfl_sync(ALL_LANES, facts, lane)}; }
        INLINE int present(int lane) const { return (facts >> 8) - lane * LENGTH; }
        INLINE Cue cue() const { return {uint8_t(facts)}; }
    };

    const Pass<W>& pass;
    Tile tile;
    Strip<W> strip;

    INLINE void visit(Findings& findings) {
        Note note = lookUp(int(tile.beginRow));
        prefetch(note, 0);
        int crown[MAX_SIZE];
        const int64_t first = tile.firstStem + laneId() * LENGTH;
        meetStems(Stem(pass.net, int(tile.stemSize), first, crown));
        for (int row = int(tile.beginRow); row < tile.endRow; row += BATCH) {
            const Note current = note;
            note = lookUp(row + BATCH);
            visitRows(row, current, findings);
        }
        payStems(Stem(pass.net, int(tile.stemSize), first, crown));
        findings.crowded |= strip.crowded();
    }

    INLINE Note lookUp(int firstRow) const {
        const int row = firstRow + laneId();
        if (row >= tile.endRow) return {nullptr, 0};
        const Row here = tile.rows[row];
        const int64_t present = tile.rows[row + 1].firstIndex - here.firstIndex - tile.firstStem;
        return {reinterpret_cast<uint4*>(static_cast<W*>(here.weights) + tile.firstStem), int(min(present, int64_t(WARP * LENGTH))) << 8 | pass.cues[row].bits};
    }

    // Asks for the next rows, a cache line for each lane, while the warp is busy with others.
    INLINE void prefetch(const Note& notes, int firstLane) const {
        constexpr int LINES = WARP / AHEAD;
        const Note note = notes.from(firstLane + laneId() / LINES);
        const int owner = laneId() % LINES * (WARP / LINES);
        if (pass.net.flags & 1 && note.present(owner) > 0) prefetchLine(note.packs + owner);
        if (pass.net.flags & 2 && note.present(owner) > 0) prefetchLine(note.packs + owner + 4);
        if (pass.net.flags & 4 && note.present(owner) > 0) prefetchLine(note.packs + owner + 2), prefetchLine(note.packs + owner + 6);
    }

    INLINE Products<Factor> overCrown(const Stem& stem) const {
        Products<Factor> products;
#pragma unroll 1
        for (int k = 0; k < stem.crownSize; k++) products = products.times(pass.neuron(stem.crown[k]));
        return products;
    }

    INLINE void meetStems(Stem stem) {
        for (int begin = 0;; stem.nextCrown()) {
            const int end = begin + stem.run(LENGTH - begin);
            const Products<Factor> crown = overCrown(stem);
#pragma unroll
            for (int v = 0; v < LENGTH; v++) strip.setIf(begin <= v && v < end, v, crown.times(pass.neuron(stem.lowestAfter(v - begin))));
            if ((begin = end) == LENGTH) return;
        }
    }

    // Lane r keeps the sum of row begin + r.
    INLINE void visitRows(int begin, const Note& notes, Findings& findings) {
        const int count = min(BATCH, int(tile.endRow) - begin), last = int(tile.endRow) - 1;
        Sum mine = 0;
#pragma unroll 1
        for (int base = 0; base < count; base += AHEAD) {
            Note rows[AHEAD];
            Pack packs[AHEAD];
#pragma unroll
            for (int r = 0; r < AHEAD; r++) {
                rows[r] = notes.from(base + r);
                packs[r] = reinterpret<Pack>(__ldcg(rows[r].present(laneId()) > 0 ? rows[r].packs + laneId() : &NO_WEIGHTS));
            }
            prefetch(notes, base + AHEAD);
#pragma unroll
            for (int r = 0; r < AHEAD; r++) {
                const Neuron<Factor> top = spell(pass.net, rows[r].cue(), min(begin + base + r, last), Factor());
                if (const int present = rows[r].present(laneId()); pass.corrects && present > 0) {
                    strip.correct(packs[r], top, pass.growth());
                    if (present < LENGTH) strip.keepFirst(packs[r], present);
                    __stcg(rows[r].packs + laneId(), reinterpret<uint4>(packs[r]));
                }
                const Sum sum = warpSum(strip.gather(packs[r], top.u));
                if (laneId() == base + r) mine = sum;
            }
        }
        if (laneId() < count) {
            pass.fields.add(begin + laneId(), mine);
            findings.energy -= double(mine) * spell(pass.net, notes.cue(), begin + laneId(), Factor()).u;
        }
    }

    // Each run adds up its terms and pays its crown once. Most lanes end on the same crown, and pay it together.
    INLINE void payStems(Stem stem) const {
        int lowest[LENGTH] = {};
        Sum terms[LENGTH] = {};
        decltype(Sum() + int64_t()) owed;
        for (int begin = 0;; stem.nextCrown()) {
            const int end = begin + stem.run(LENGTH - begin);
            const Factor crown = overCrown(stem).next;
            owed = 0;
#pragma unroll
            for (int v = 0; v < LENGTH; v++)
                if (begin <= v && v < end) lowest[v] = stem.lowestAfter(v - begin), terms[v] = strip.column[v] * crown, owed += strip.column[v] * strip.nextAt(v);
            if ((begin = end) == LENGTH) break;
#pragma unroll 1
            for (int k = 0; k < stem.crownSize; k++) pass.fields.add(stem.crown[k], without(owed, pass.neuron(stem.crown[k]).u));
        }
        pass.fields.addAll(lowest, terms);
#pragma unroll 1
        for (int k = 0; k < stem.crownSize; k++) addTogether(pass.fields, stem.crown[k], without(owed, pass.neuron(stem.crown[k]).u));
    }
};

struct Complete {
    static constexpr int THREADS = 512;

    // Neighbouring tiles start on different blocks, so that a few tiles still spread over the whole card. After its
    // first tile a warp draws a ticket for the next, if the pass has tickets, and otherwise takes tiles in turn.
    template <class W> static INLINE Findings visit(const Pass<W>& pass) {
        const int tiles = int(pass.net.tileCount), warps = gridDim.x * warpCount();
        Findings findings;
        for (int tile = pass.net.flags & 8 ? blockIdx.x * warpCount() + warpId() : warpId() * gridDim.x + blockIdx.x; tile < tiles;) {
            TileVisit<W>{pass, pass.net.tiles[tile], {}}.visit(findings);
            if (pass.tickets && tiles > warps && !(pass.net.flags & 16)) tile = __shfl_sync(ALL_LANES, laneId() == 0 ? atomicAdd(pass.tickets, 1) : 0, 0);
            tile += warps;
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
