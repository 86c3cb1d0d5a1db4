// A plain network in the overlap form. All matrices are cut into bytes, so that every product is an exact int8 one.
// PlainTerms.java has the formula. Sums are unsigned because they may wrap on the way to a field that fits.
#pragma once
#include "block.cuh"

constexpr int DIGIT_BITS = 7;

// The coefficients at one Hamming distance, in the order of PlainTerms.Term.
struct alignas(16) Terms {
    Bits error, both, patternH, patternG, patternHebb, stateH, stateG, stateHebb;
};

// At a state u a pattern adds y_j (c_j · error + pattern) + u_j (c_j · both + state) to A_j, where c = |C| = C∘y.
struct alignas(16) Coefficients {
    Bits error, both, pattern, state;

    INLINE Coefficients(const Terms& t, int64_t h, int64_t g, bool hebb)
        : error(t.error),
          both(t.both),
          pattern(h * t.patternH + g * t.patternG + (hebb ? t.patternHebb : 0)),
          state(h * t.stateH + g * t.stateG + (hebb ? t.stateHebb : 0)) {}
    INLINE Bits at(int y, int64_t c, int u) const { return y * (c * error + pattern) + u * (c * both + state); }
};

// cuBLAS wants the summed index innermost in both factors of an int8 product, so each matrix is held both ways.
struct PlainSums {
    int64_t neurons, patterns, hebbCount;
    int64_t rowLength, columnLength;  // neurons and patterns, padded with zeros
    int64_t digits;                   // of c, in base 128
    int8_t* rows;                     // [plane][pattern][neuron]: y, then each digit of C
    int8_t* columns;                  // [plane][neuron][pattern]: y, then each digit of C and of c
    int64_t* g;                       // Σ_j c_j of each pattern
    const Terms* terms;

    INLINE int8_t& row(int plane, int s, int j) const { return rows[(plane * columnLength + s) * rowLength + j]; }
    INLINE int8_t& column(int plane, int s, int j) const { return columns[(plane * rowLength + j) * columnLength + s]; }

    INLINE int64_t c(int s, int j) const {
        int64_t c = column(2, s, j);
        for (int d = 1; d < digits; d++) c += int64_t(column(2 + 2 * d, s, j)) << DIGIT_BITS * d;
        return c;
    }
    INLINE void setC(int s, int j, int64_t c) const {
        const int y = column(0, s, j);
        for (int d = 0; d < digits; d++) {
            const int digit = c >> DIGIT_BITS * d & ((1 << DIGIT_BITS) - 1);
            row(1 + d, s, j) = column(1 + 2 * d, s, j) = int8_t(y * digit);
            column(2 + 2 * d, s, j) = int8_t(digit);
        }
    }

    INLINE double errorSum(int s, int j) const { return double(column(0, s, j) * c(s, j)); }
    INLINE void restore(int s, int j, double errorSum) const {
        setC(s, j, int64_t(fabs(errorSum)));
        addTo(g + s, int64_t(fabs(errorSum)));
    }
};

// The product of some states with the rows: [state][plane][pattern].
struct Overlaps {
    const int* products;

    INLINE const int* of(const PlainSums& sums, int state, int plane) const {
        return products + (state * (1 + sums.digits) + plane) * sums.columnLength;
    }
    INLINE int distance(const PlainSums& sums, int state, int s) const {
        return (int(sums.neurons) - of(sums, state, 0)[s]) / 2;
    }
    INLINE int64_t h(const PlainSums& sums, int state, int s) const {
        int64_t h = 0;
        for (int d = 0; d < sums.digits; d++) h += of(sums, state, 1 + d)[s] * (int64_t(1) << DIGIT_BITS * d);
        return h;
    }
};

// Where the blocks of a chain add up u_i · e_s, at [s][i]. The low bits of a word count the blocks that have added, so
// a reader waits for just the word that it needs, and no grid-wide barrier is paid.
struct Exchange {
    static constexpr int COUNT_BITS = 16;
    int64_t* words;

    INLINE void add(int s, int i, int value) const {
        addTo(words + s * BLOCK + i, value * (int64_t(1) << COUNT_BITS) + 1);
    }
    INLINE int64_t word(int s, int i) const { return *static_cast<volatile int64_t*>(words + s * BLOCK + i); }
    static INLINE bool isComplete(int64_t word) { return unsigned(word & ((1 << COUNT_BITS) - 1)) == gridDim.x; }
    static INLINE int64_t value(int64_t word) { return word >> COUNT_BITS; }
};
