// Recall in the weights form. A block keeps all fields of its probe, and on a flip visits only the sets that hold
// that neuron. It starts from the cues and fields that fields.cu left.
#include "listed.cuh"
#include "settle.cuh"
#include "stem.cuh"

// For listed sets: those that hold neuron j are indices[starts[j]] up to indices[starts[j + 1]].
struct Incidence {
    const int64_t* starts;
    const unsigned* indices;
};

template <class Fields> struct KeptFields {
    using Factor = typename Fields::Factor;
    using Sum = typename Fields::Term;
    static constexpr int LANES = 1;

    const Net& net;
    Cue* cues;
    Fields fields;

    INLINE double field(int j) const { return fields.get(j); }
    INLINE Factor u(int j) const { return spell(net, cues, j, Factor()).u; }
    INLINE Sum weight(const Row& row, int64_t place) const { return loadAs<Sum>(row.weights, place, int(net.width)); }

    // Records the flip, and returns the change in u_j. No thread reads the cue of j during its flip.
    INLINE Factor turn(int j, bool toOne) const {
        const Cue after = Cue::of(!toOne, 0, toOne);
        if (threadIdx.x == 0) cues[j] = after;
        if constexpr (sizeof(Factor) == sizeof(int))
            return toOne ? 2 : -2;
        else
            return net.levels[2 * j + after.next()] - net.levels[2 * j + after.last()];
    }
};

template <class Fields> struct CompleteWalker : KeptFields<Fields> {
    using Base = KeptFields<Fields>;
    using Base::net, Base::fields, Base::u, Base::weight;
    using typename Base::Factor, typename Base::Sum;

    INLINE void flip(int j, bool toOne) const {
        const Factor change = Base::turn(j, toOne);
        for (int g = 0; g < net.groupCount; g++) {
            const Group group = net.groups[g];
            if (group.size == 2) {
                for (int a = threadIdx.x; a < net.neurons; a += blockDim.x)
                    if (a != j) fields.add(a, change * weight(group.rows[max(a, j)], min(a, j)));
            } else if (group.size > 2) {
                const int64_t crowns = net.choose(int(net.neurons) - 1, int(group.size) - 2);
                for (int64_t crown = warpId(); crown < crowns; crown += warpCount())
                    visitCrown(group, j, change, crown);
            }
        }
    }

    // A set that holds j is j, a lowest other member a, and a crown of the rest. A warp takes one crown, out of the
    // neurons other than j, and its lanes take the values of a. Lane k also minds member k of the crown.
    //
    // The set {a, 3, 7, 9} with j = 3 lies in row 9 at min(a, 3) + C(max(a, 3), 2) + C(7, 3): only two terms depend on
    // a.
    INLINE void visitCrown(const Group& group, int j, Factor change, int64_t rank) const {
        const int size = int(group.size) - 2;
        int mine = 0, bottom = 0, top = j, below = 0;
        int64_t offset = 0;  // the part of a set's rank in its row that is not due to its two lowest members
        for (int k = size; k > 0; k--) {
            bottom = takeHighest(net, rank, k);
            bottom += bottom >= j;
            const int place = k + (bottom > j);  // in the set, where a comes first
            if (place > 1 && place <= size) offset += net.choose(bottom, place + 1);
            if (laneId() == k - 1) mine = bottom;
            top = max(top, bottom), below += bottom < j, change *= u(bottom);
        }
        if (below > 0 && below < size) offset += net.choose(j, below + 2);
        const int second = min(bottom, j);
        const Row row = group.rows[top];
        Sum owed = 0;
        for (int a = laneId(); a < bottom; a += WARP) {
            if (a == j) continue;
            const int64_t higher = max(a, second);
            const Sum term = change * weight(row, offset + higher * (higher - 1) / 2 + min(a, second));
            fields.add(a, term);
            owed += term * u(a);
        }
        owed = warpSum(owed);
        if (laneId() < size) fields.add(mine, without(owed, u(mine)));
    }
};

template <class Fields> struct ListedWalker : KeptFields<Fields> {
    using Base = KeptFields<Fields>;
    using Base::net, Base::fields, Base::u, Base::weight;
    using typename Base::Factor, typename Base::Sum;

    Incidence incidence;

    INLINE void flip(int j, bool toOne) const {
        const Factor change = Base::turn(j, toOne);
        for (int64_t i = incidence.starts[j] + threadIdx.x; i < incidence.starts[j + 1]; i += blockDim.x) {
            int64_t set = incidence.indices[i];
            const Group* group = net.groups;
            while (set >= group->count) set -= group++->count;
            Sum term = change * weight(group->rows[set / Listed::ROW_LENGTH], set % Listed::ROW_LENGTH);
            if (group->size == 2) {
                fields.add(Listed::member(net, *group, set, 0) + Listed::member(net, *group, set, 1) - j, term);
                continue;
            }
            for (int k = 0; k < group->size; k++)
                if (const int other = Listed::member(net, *group, set, k); other != j) term *= u(other);
            for (int k = 0; k < group->size; k++)
                if (const int other = Listed::member(net, *group, set, k); other != j)
                    fields.add(other, without(term, u(other)));
        }
    }
};

template <class Fields> INLINE KeptFields<Fields> ofProbe(const Net& net, Cue* cues, void* fields) {
    return {net, cues + int64_t(blockIdx.x) * net.slots(), Fields(net, fields, blockIdx.x)};
}

#define DEFINE(Kind)                                                                                              \
    KERNEL __launch_bounds__(1024) recallComplete##Kind(const __grid_constant__ Net net, Cue* cues, void* fields, \
            const __grid_constant__ Probes probes, Incidence) {                                                   \
        const CompleteWalker<Kind##Fields> walker{ofProbe<Kind##Fields>(net, cues, fields)};                      \
        settle(walker, probes, int(net.neurons), net.tieBand);                                                    \
    }                                                                                                             \
    KERNEL __launch_bounds__(1024) recallListed##Kind(const __grid_constant__ Net net, Cue* cues, void* fields,   \
            const __grid_constant__ Probes probes, Incidence incidence) {                                         \
        const ListedWalker<Kind##Fields> walker{ofProbe<Kind##Fields>(net, cues, fields), incidence};             \
        settle(walker, probes, int(net.neurons), net.tieBand);                                                    \
    }
DEFINE(Small)
DEFINE(Whole)
DEFINE(Real)
