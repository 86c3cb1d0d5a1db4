// The sequential part of a block of steps of a plain network in the overlap form, a thread for each neuron.
//
// What an earlier step s adds to a field depends only on the neuron's y and |e| at s and its u now. So each step fills
// a small table for every s, and a neuron keeps four bits a step to look its share up.
#include "plain.cuh"

// A neuron's steps so far, four bits each: y is 1 (1), |e| (2 and 4), and a place for "u is 1" (8).
struct alignas(16) History {
    static constexpr int PER_WORD = 8, WORDS = BLOCK / PER_WORD;
    unsigned words[WORDS];

    static INLINE int code(bool yIsOne, int errorSize, bool uIsOne) { return yIsOne | errorSize << 1 | uIsOne << 3; }
    INLINE int errorSize(int step) const { return words[step / PER_WORD] >> (4 * (step % PER_WORD) + 1) & 3; }
    INLINE void record(int step, int code) {
#pragma unroll
        for (int w = 0; w < WORDS; w++) words[w] |= w == step / PER_WORD ? unsigned(code) << 4 * (step % PER_WORD) : 0;
    }
};

struct Shared {
    Bits shares[BLOCK][17];  // by step and code; the odd length spreads the writers over the banks
    int distances[BLOCK][BLOCK];
    int overlaps[BLOCK];  // u_i · e of this step over this block's neurons, by i
    int wrong;
};

// One neuron. Its lane also holds the bits of the warp's 32 neurons in two of the block's patterns.
struct Learner {
    int j;
    History history;
    unsigned bits[BLOCK / WARP];

    INLINE Learner(const Lesson& lesson, const Block& block, int j, int neurons, History history)
        : j(j), history(history) {
#pragma unroll
        for (int half = 0; half < BLOCK / WARP; half++) {
            const int i = half * WARP + laneId();
            const bool exists = i < block.count && j - laneId() < neurons;
            bits[half] = exists ? unsigned(lesson.patterns.words[(block.first + i) * lesson.patterns.stride + j / 64] >>
                                           j / WARP % 2 * WARP)
                                : 0;
        }
    }

    INLINE void takeStep(Shared& shared, int firstWrong, int step, Bits field, double demand, bool exists) {
        const unsigned now = __shfl_sync(ALL_LANES, step < WARP ? bits[0] : bits[1], step % WARP);
        const bool isOne = now >> laneId() & 1;
#pragma unroll
        for (int w = 0; w < History::WORDS; w++) {
            if (w * History::PER_WORD >= step || (w + 1) * History::PER_WORD <= firstWrong) continue;
            const unsigned codes = history.words[w] | (isOne ? 0x88888888u : 0);
#pragma unroll
            for (int k = 0; k < History::PER_WORD; k++)
                field += shared.shares[w * History::PER_WORD + k][codes >> 4 * k & 15];
        }
        const int size = exists ? errorSize(double(int64_t(isOne ? field : -field)), demand, 0) : 0;
        history.record(step, History::code(isOne, size, false));

        const unsigned ones = __ballot_sync(ALL_LANES, size == 1), twos = __ballot_sync(ALL_LANES, size == 2);
        if ((ones | twos) == 0) return;
        const auto total = [&](unsigned among) { return __popc(ones & among) + 2 * __popc(twos & among); };
#pragma unroll
        for (int half = 0; half < BLOCK / WARP; half++)
            atomicAdd(&shared.overlaps[half * WARP + laneId()], total(~0u) - 2 * total(bits[half] ^ now));
        if (laneId() == 0) atomicAdd(&shared.wrong, __popc(ones | twos));
    }
};

// Fills the table of what step s adds at step i, once all blocks have reported on s.
INLINE void tabulate(Shared& shared, const PlainSums& sums, const Exchange& exchange, int s, int i) {
    const Terms terms = sums.terms[shared.distances[i][s]];
    int64_t h, g;
    while (h = exchange.word(s, i), g = exchange.word(s, s), !Exchange::isComplete(h) || !Exchange::isComplete(g))
        __nanosleep(0);
    const Coefficients k(terms, Exchange::value(h), Exchange::value(g), false);
#pragma unroll
    for (int c = 0; c <= 2; c++) {
#pragma unroll
        for (int signs = 0; signs < 4; signs++)
            shared.shares[s][History::code(signs & 1, c, signs & 2)] = k.at(signs & 1 ? 1 : -1, c, signs & 2 ? 1 : -1);
    }
}

// A thread keeps its first neuron in registers. If there are more neurons than threads, the rest live in `histories`.
KERNEL __launch_bounds__(1024) plainChain(PlainSums sums, Overlaps overlaps, Lesson lesson, Block block,
        Exchange exchange, const int64_t* fields, History* histories) {
    __shared__ Shared shared;
    const int firstWrong = *block.firstWrong, count = int(block.count), n = int(sums.neurons), me = threadIdx.x;
    if (firstWrong >= count) return;
    for (int k = me; k < BLOCK * 17; k += blockDim.x) shared.shares[k / 17][k % 17] = 0;
    for (int k = me; k < count * BLOCK; k += blockDim.x)
        if (k % BLOCK < count)
            shared.distances[k / BLOCK][k % BLOCK] =
                    overlaps.distance(sums, k / BLOCK, int(block.firstInBasis) + k % BLOCK);
    if (me < BLOCK) shared.overlaps[me] = 0;
    if (me == 0) shared.wrong = 0;
    Learner first(lesson, block, int(threadInGrid()), n, {});
    __syncthreads();

    for (int step = firstWrong; step < count; step++) {
        const int64_t* const before = fields + int64_t(step) * n;
        const int64_t field = first.j < n ? before[first.j] : 0;
        const double demand = lesson.demands[block.first + step];
        if (me >= firstWrong && me < step) tabulate(shared, sums, exchange, me, step);
        __syncthreads();
        first.takeStep(shared, firstWrong, step, field, demand, first.j < n);
        for (int j = first.j + int(threadsInGrid()); j - laneId() < n; j += int(threadsInGrid())) {
            Learner other(lesson, block, j, n, j < n && step > firstWrong ? histories[j] : History{});
            other.takeStep(shared, firstWrong, step, j < n ? before[j] : 0, demand, j < n);
            if (j < n) histories[j] = other.history;
        }
        __syncthreads();
        if (me >= step && me < count) exchange.add(step, me, shared.overlaps[me]);
        if (me < BLOCK) shared.overlaps[me] = 0;
        if (me == blockDim.x - 1 && shared.wrong > 0) atomicAdd(block.wrong + step, shared.wrong), shared.wrong = 0;
    }
    if (first.j < n) histories[first.j] = first.history;
}

// C_s += e for every step of the block.
KERNEL plainCommit(PlainSums sums, Block block, Exchange exchange, const History* histories, double* peak) {
    const int firstWrong = *block.firstWrong, step = threadIdx.x % BLOCK, s = int(block.firstInBasis) + step;
    if (firstWrong >= block.count) return;
    int64_t largest = 0;
    if (step >= firstWrong && step < block.count) {
        for (int j = int(threadInGrid() / BLOCK); j < sums.neurons; j += int(threadsInGrid() / BLOCK)) {
            const int size = histories[j].errorSize(step);
            if (size == 0) continue;
            const int64_t c = sums.c(s, j) + size;
            sums.setC(s, j, c);
            largest = max(largest, c);
        }
        if (threadInGrid() < BLOCK) sums.g[s] += Exchange::value(exchange.word(step, step));
    }
    raisePeak(peak, double(largest));
}
