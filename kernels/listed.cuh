// Listed sets. A thread takes a few sets at once, and looks up their members.
#pragma once
#include "sums.cuh"

struct Listed {
    static constexpr int THREADS = 1024;
    static constexpr int ROW_LENGTH = 1 << 20;  // Rows.LISTED_LENGTH
    static constexpr int AHEAD = 4;             // sets in flight for each thread

    // Members take two bytes where that is enough.
    static INLINE int member(const Net& net, const Group& group, int64_t set, int k) {
        const int64_t place = k * group.count + set;
        if (net.neurons <= 1 << 16) return __ldg(static_cast<const uint16_t*>(group.members) + place);
        return __ldg(static_cast<const int*>(group.members) + place);
    }

    template <class W> static INLINE Findings visit(const Pass<W>& pass) {
        Findings findings;
        for (int g = 0; g < pass.net.groupCount; g++) {
            const Group group = pass.net.groups[g];
            const int64_t warp = int64_t(warpId()) * gridDim.x + blockIdx.x;
            for (int64_t first = warp * WARP * AHEAD; first < group.count; first += threadsInGrid() * AHEAD)
                visitSets(pass, group, int(first) + laneId(), findings);
        }
        return findings;
    }

    // Visits the sets first, first + 32 and so on. Those past the end repeat the last one with a weight of 0.
    template <class W>
    static INLINE void visitSets(const Pass<W>& pass, const Group& group, int first, Findings& findings) {
        using Sum = typename Arithmetic<W>::Sum;
        const int size = int(group.size), last = int(group.count) - 1;
        W* const weights = static_cast<W*>(group.rows[first / ROW_LENGTH].weights) + first % ROW_LENGTH;
        Sum terms[AHEAD];
        Products<typename Arithmetic<W>::Factor> products[AHEAD];
#pragma unroll
        for (int i = 0; i < AHEAD; i++) terms[i] = first + i * WARP <= last ? weights[i * WARP] : 0;
        for (int k = 0; k < size; k++) {
#pragma unroll
            for (int i = 0; i < AHEAD; i++)
                products[i] = products[i].times(pass.neuron(member(pass.net, group, min(first + i * WARP, last), k)));
        }
#pragma unroll
        for (int i = 0; i < AHEAD; i++) {
            if (pass.corrects && first + i * WARP <= last) {
                weights[i * WARP] = W(terms[i] += products[i].slope);
                if constexpr (sizeof(W) < 8)
                    findings.crowded |= max(terms[i], -terms[i]) + pass.growth() >= int64_t(1) << (8 * sizeof(W) - 1);
            }
            terms[i] *= products[i].next;
            findings.energy -= terms[i];
        }
        for (int k = 0; k < size; k++) {
#pragma unroll
            for (int i = 0; i < AHEAD; i++) {
                const int j = member(pass.net, group, min(first + i * WARP, last), k);
                const Sum term = without(terms[i], pass.neuron(j).u);
                if (k + 1 < size)
                    pass.fields.add(j, term);
                else
                    addTogether(pass.fields, j, term);  // sorted by highest member
            }
        }
    }

    // The set at a place in a row.
    struct Set {
        const Net& net;
        const Group& group;
        int64_t set;

        INLINE Set(const Net& net, const Group& group, int row, int64_t place)
            : net(net), group(group), set(int64_t(row) * ROW_LENGTH + place) {}
        INLINE int operator[](int k) const { return member(net, group, set, k); }
    };
};
