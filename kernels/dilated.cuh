// A dilated network in the overlap form, in doubles.
//
// For a state u and a pattern y with error sums C, take the power sums P_q = Σ (u y)^q and D_q = Σ u^q y^(q−1) C.
// Newton's identities turn them into coefficients, with which the pattern adds to A_j
//
//     Σ_q (−u_j)^q (onPattern_q · y_j^(q+1) + onError_q · y_j^q C_j)        for q from 0 to the largest size − 1
#pragma once
#include "block.cuh"

// Numbers that come in pairs for each q and pattern: [q][state][pattern, then error][pattern].
struct Pairs {
    double* values;
    int64_t states, patterns;

    INLINE double& at(int q, int state, int s, bool error) const {
        return values[((q * states + state) * 2 + error) * patterns + s];
    }
};

struct DilatedSums {
    int64_t neurons, patterns, hebbCount;
    int64_t sizes;   // bit m is set for size m
    int64_t powers;  // the largest size
    double tieBand;
    const double* levels;  // y of neuron j is at 2j when it is -1, and at 2j + 1 when it is 1
    double* factors;       // [q][y^(q+1), then y^q C][pattern][neuron]: one matrix serves both products of each q

    INLINE double level(int j, bool isOne) const { return __ldg(levels + 2 * j + isOne); }
    INLINE double& factor(int q, int s, int j, bool error) const {
        return factors[((q * 2 + error) * patterns + s) * neurons + j];
    }
    INLINE double y(int s, int j) const { return factor(0, s, j, false); }
    INLINE double errorSum(int s, int j) const { return factor(0, s, j, true); }
    INLINE void restore(int s, int j, double errorSum) const {
        for (int q = 0; q < powers; q++, errorSum *= y(s, j)) factor(q, s, j, true) = errorSum;
    }
};

// The elementary symmetric sums of u∘y, and their parts that are linear in C, up to a degree.
struct Symmetric {
    double value[MAX_SIZE + 1], slope[MAX_SIZE + 1];

    // sum(q, false) is P_(q+1), and sum(q, true) is D_(q+1).
    template <class PowerSum> INLINE Symmetric(int degree, PowerSum sum) {
        value[0] = 1, slope[0] = 0;
        for (int m = 1; m <= degree; m++) {
            double v = 0, s = 0;
            for (int q = m; q > 0; q--)
                v = value[m - q] * sum(q - 1, false) - v, s = value[m - q] * sum(q - 1, true) - s;
            value[m] = v / m, slope[m] = s;
        }
    }

    INLINE void writeCoefficients(const DilatedSums& sums, bool hebb, const Pairs& out, int state, int s) const {
        for (int q = 0; q < sums.powers; q++) {
            double v = 0, d = 0;
            for (int size = q + 1; size <= sums.powers; size++)
                if (sums.sizes >> size & 1) v += value[size - 1 - q], d += slope[size - 1 - q];
            out.at(q, state, s, false) = d + (hebb ? v : 0);
            out.at(q, state, s, true) = (q + 1) * v;
        }
    }
};

INLINE void findCoefficients(
        const DilatedSums& sums, const Pairs& overlaps, const Pairs& coefficients, int state, int s) {
    Symmetric(int(sums.powers) - 1, [&](int q, bool error) {
        return overlaps.at(q, state, s, error);
    }).writeCoefficients(sums, s < sums.hebbCount, coefficients, state, s);
}

// What one pattern adds to the field of a neuron.
INLINE double share(
        const DilatedSums& sums, const Pairs& coefficients, int state, int s, double u, double y, double errorSum) {
    double sum = 0;
    for (int q = int(sums.powers) - 1; q >= 0; q--)
        sum = coefficients.at(q, state, s, false) * y + coefficients.at(q, state, s, true) * errorSum - u * y * sum;
    return sum;
}
