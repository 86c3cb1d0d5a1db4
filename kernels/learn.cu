// Perceptron steps in the weights form, in one long-lived kernel. A step is two phases with a grid-wide barrier after
// each: judge every neuron by its field, then pass once over the weights to apply every correction and, with the same
// read, add up the fields of the next pattern.
#include <cooperative_groups.h>

#include "variants.cuh"

struct Steps {
    int64_t firstPattern, count;
    int64_t primed;  // whether `fields` holds those of the first pattern, from the call before
    void* fields;
    Cue* cues;
    int* wrong;         // zeroed: the wrong neurons of each step
    int* crowdedAfter;  // zeroed: the steps taken, once the weights must widen
};

// Turns the fields of one pattern into cues for the pass, and clears them. Step -1 only prepares the first fields.
template <class Fields>
INLINE void judge(const Net& net, const Lesson& lesson, const Steps& steps, const Fields& fields, int step) {
    const int64_t pattern = (steps.firstPattern + max(step, 0)) % lesson.patterns.count;
    const int64_t next = (steps.firstPattern + step + 1) % lesson.patterns.count;
    int wrong = 0;
    for (int64_t slot = threadInGrid(); slot < net.slots(); slot += threadsInGrid()) {
        const int j = int(slot);
        Cue cue = Cue::of(true, 0, true);
        if (j < net.neurons) {
            const bool isOne = lesson.patterns.isOne(pattern, j);
            const int size =
                    step < 0 ? 0
                             : errorSize(isOne ? fields.get(j) : -fields.get(j), lesson.demands[pattern], net.tieBand);
            cue = Cue::of(isOne, size, lesson.patterns.isOne(next, j));
            wrong += size > 0;
        }
        steps.cues[j] = cue;
        fields.slots[j] = {};
    }
    wrong = warpSum(wrong);
    if (laneId() == 0 && wrong > 0) atomicAdd(steps.wrong + step, wrong);
}

template <class Layout, class W> INLINE void learn(const Net& net, const Lesson& lesson, const Steps& steps) {
    const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
    const typename Arithmetic<W>::Fields fields(net, steps.fields, 0);
    for (int step = steps.primed ? 0 : -1; step < steps.count; step++) {
        judge(net, lesson, steps, fields, step);
        grid.sync();
        const bool corrects = step >= 0 && __ldcg(steps.wrong + step) > 0;
        if (Layout::visit(Pass<W>{net, steps.cues, fields, corrects}).crowded) atomicMax(steps.crowdedAfter, step + 1);
        fields.flush();
        grid.sync();
        if (__ldcg(steps.crowdedAfter) > 0) return;
    }
}

#define DEFINE(Layout, W, width)                                                                \
    KERNEL __launch_bounds__(Layout::THREADS)                                                   \
            learn##Layout##width(const __grid_constant__ Net net, Lesson lesson, Steps steps) { \
        learn<Layout, W>(net, lesson, steps);                                                   \
    }
FOR_EACH_VARIANT(DEFINE)
