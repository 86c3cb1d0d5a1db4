// The arithmetic of one thread of a pass over complete sets. It keeps the stems of 16 bytes of weights in registers,
// and meets the same stems in row after row. For a row whose top neuron has y, e and u:
//
//     w += slope · y + value · e      the update
//     Σ w · next                      belongs to the field of the top neuron
//     column += w · u                 belongs, in the end, to the fields of the stem's members
#pragma once
#include "sums.cuh"

// Integer weights are never unpacked: a 32-bit word is updated and multiplied as a whole.
template <class W> struct Strip {
    using Sum = typename Arithmetic<W>::Sum;
    static constexpr int WORDS = 4, PER_WORD = 4 / sizeof(W), LENGTH = WORDS * PER_WORD, BITS = 8 * sizeof(W);
    static constexpr unsigned ONES = ~0u / (~0u >> (32 - BITS)), SIGNS = ONES << (BITS - 1);

    struct alignas(16) Pack {
        unsigned word[WORDS];
    };

    unsigned slope[WORDS] = {},
             value[WORDS] = {};  // Σ_v number_v · 2^(BITS·v), so that sums carry no further than they should
    unsigned next[WORDS] = {};   // a byte each
    Sum column[LENGTH] = {};
    unsigned alarm = 0;

    INLINE void set(int v, Products<int> stem) {
        slope[v / PER_WORD] += unsigned(stem.slope) << BITS * (v % PER_WORD);
        value[v / PER_WORD] += unsigned(stem.value) << BITS * (v % PER_WORD);
        next[v / PER_WORD] |= byteAt(v % PER_WORD, stem.next);
    }

    // With its sign bit flipped a weight is unsigned, so a plain addition updates all that share a word. The top bit
    // also shows whether adding or taking away `growth` would leave the range.
    INLINE void correct(Pack& pack, Neuron<int> top, int growth) {
#pragma unroll
        for (int i = 0; i < WORDS; i++) {
            const unsigned biased = (pack.word[i] ^ SIGNS) + slope[i] * top.y + value[i] * top.e, step = growth * ONES;
            alarm |= (biased & ~(biased + step)) | (~biased & (biased - step));
            pack.word[i] = biased ^ SIGNS;
        }
    }

    static INLINE void keepFirst(Pack& pack, int count) {
#pragma unroll
        for (int i = 0; i < WORDS; i++) {
            const int bits = (count - i * PER_WORD) * BITS;
            if (bits < 32) pack.word[i] &= bits > 0 ? (1u << bits) - 1 : 0;
        }
    }

    INLINE Sum gather(const Pack& pack, int u) {
        Sum sum = 0;
#pragma unroll
        for (int v = 0; v < LENGTH; v++) column[v] = dot(pack.word[v / PER_WORD], byteAt(v % PER_WORD, u), column[v]);
#pragma unroll
        for (int i = 0; i < WORDS; i++) sum = dot(pack.word[i], next[i], sum);
        return sum;
    }

    INLINE bool crowded() const { return alarm & SIGNS; }

    static INLINE unsigned byteAt(int place, int number) { return (unsigned(number) & 0xff) << 8 * place; }
    static INLINE Sum dot(unsigned weights, unsigned bytes, Sum sum) {
        if constexpr (PER_WORD == 4)
            return __dp4a(int(weights), int(bytes), sum);
        else if constexpr (PER_WORD == 2)
            return __dp2a_lo(int(weights), int(bytes), sum);
        else
            return sum + int64_t(int(weights)) * int8_t(bytes);
    }
};

template <> struct Strip<double> {
    using Sum = double;
    static constexpr int LENGTH = 2;

    struct alignas(16) Pack {
        double w[LENGTH];
    };

    Products<double> stems[LENGTH];
    double column[LENGTH] = {};

    INLINE void set(int v, Products<double> stem) { stems[v] = stem; }
    INLINE void correct(Pack& pack, Neuron<double> top, int) const {
        for (int v = 0; v < LENGTH; v++) pack.w[v] += stems[v].times(top).slope;
    }
    static INLINE void keepFirst(Pack& pack, int count) {
        for (int v = 0; v < LENGTH; v++) pack.w[v] = v < count ? pack.w[v] : 0;
    }
    INLINE double gather(const Pack& pack, double u) {
        for (int v = 0; v < LENGTH; v++) column[v] += pack.w[v] * u;
        return pack.w[0] * stems[0].next + pack.w[1] * stems[1].next;
    }
    INLINE bool crowded() const { return false; }
};
