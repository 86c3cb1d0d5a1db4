// The dynamics of recall, for every form: Sweeps.java and Sweep.java, with a block for each probe.
//
// A Walker knows the fields of one state. It has two methods:
//     double field(j)        A_j, where each run of Walker::LANES threads asks for one neuron
//     void flip(j, toOne)    the whole block follows a flip; barriers surround the call
#pragma once
#include "dice.cuh"

// Course.java.
struct Course {
    int64_t shuffled;
    double selfCoupling;
    double firstHeat, heatStep;
    int64_t warmSweeps;
    Bits orderRoot, heatRoot;
    int64_t firstSweep, endSweep;
    const double* alpha;
    Patterns clamped;  // no words if nothing is clamped
};

struct Walk {
    int64_t sweeps, flips, resting;
};

struct Probes {
    Patterns states;  // the probes, and in the end their results
    int64_t first;    // the place of the first in the caller's batch
    Walk* walks;
    Course course;
};

// A neuron that wants to flip, in one word.
struct Offer {
    static constexpr int SEAT_SHIFT = 32;
    static constexpr int64_t NONE = -1;
    int64_t word;

    static INLINE Offer of(bool made, int seat, int neuron, bool toOne) {
        return {made ? int64_t(seat) << SEAT_SHIFT | (2 * neuron + toOne) : NONE};
    }
    INLINE bool isMade() const { return word != NONE; }
    INLINE int seat() const { return int(word >> SEAT_SHIFT); }
    INLINE int neuron() const { return int(word) / 2; }
    INLINE bool toOne() const { return word & 1; }

    INLINE Offer firstInWarp() const {
        const unsigned offering = __ballot_sync(ALL_LANES, isMade());
        return {offering ? __shfl_sync(ALL_LANES, word, __ffs(offering) - 1) : NONE};
    }

    // It ends with a barrier.
    INLINE Offer firstInBlock() const {
        __shared__ int64_t ofWarp[WARP];
        Offer first = firstInWarp();
        if (warpCount() > 1) {
            if (laneId() == 0) ofWarp[warpId()] = first.word;
            __syncthreads();
            first = Offer{laneId() < warpCount() ? ofWarp[laneId()] : NONE}.firstInWarp();
        }
        __syncthreads();
        return first;
    }
};

// Neurons before the next flip see the same state, so the block looks at a window of them at once. Chance only sets
// the level below which a neuron's hold on its state gives way, so it is drawn once however often the fields change.
template <class Walker>
INLINE int sweep(Walker& walker, const Probes& probes, int number, double heat, int neurons, double tieBand) {
    const Course& course = probes.course;
    const int probe = blockIdx.x;
    const Bits orderKey = draw(draw(course.orderRoot, probes.first + probe), number),
               heatKey = draw(draw(course.heatRoot, probes.first + probe), number);
    int flips = 0;
    for (int from = 0; from < neurons; from += blockDim.x / Walker::LANES) {
        const int seat = threadIdx.x / Walker::LANES, place = min(from + seat, neurons - 1);
        const int j = course.shuffled ? shuffled(orderKey, place, neurons) : place;
        const bool isOne = probes.states.isOne(probe, j);
        const double level = heat > 0 ? log(1 / uniform(heatKey, j) - 1) * heat / (2 * course.alpha[j]) : -tieBand;
        for (bool waiting = from + seat < neurons && !(course.clamped.words && course.clamped.isOne(probe, j));;
                flips++) {
            const double field = waiting ? walker.field(j) : 0;
            const bool gives = waiting && (isOne ? field : -field) + course.selfCoupling < level;
            const Offer offer = Offer::of(gives, seat, j, !isOne).firstInBlock();
            if (!offer.isMade()) break;
            walker.flip(offer.neuron(), offer.toOne());
            if (threadIdx.x == 0) probes.states.flip(probe, offer.neuron());
            waiting &= seat > offer.seat();
            __syncthreads();
        }
    }
    return flips;
}

template <class Walker> INLINE void settle(Walker& walker, const Probes& probes, int neurons, double tieBand) {
    const Course& course = probes.course;
    Walk walk = {};
    for (int number = int(course.firstSweep); number < course.endSweep && !walk.resting; number++) {
        const double heat = number < course.warmSweeps ? fma(double(number), course.heatStep, course.firstHeat) : 0;
        const int flips = sweep(walker, probes, number, heat, neurons, tieBand);
        walk = {walk.sweeps + (flips > 0), walk.flips + flips, flips == 0 && !(heat > 0)};
    }
    if (threadIdx.x == 0) probes.walks[blockIdx.x] = walk;
}
