// The kernels around the matrix products of a plain network in the overlap form: states → overlaps → coefficients →
// fields. PlainEngine.java runs the products between them.
#include "plain.cuh"

// Writes patterns as bytes, [pattern][neuron] or transposed, into a matrix whose padding is zero.
KERNEL unpackPatterns(Patterns patterns, int neurons, int8_t* matrix, int64_t lineLength, int transposed) {
    const int64_t used = transposed ? patterns.count : neurons;
    for (int64_t cell = threadInGrid(); cell < patterns.count * neurons; cell += threadsInGrid()) {
        const int line = int(cell / used), place = int(cell % used);
        matrix[line * lineLength + place] =
                (transposed ? patterns.isOne(place, line) : patterns.isOne(line, place)) ? 1 : -1;
    }
}

KERNEL copyPlainSums(PlainSums sums, int64_t first, int count, void* flat, int width, int inward) {
    copyErrorSums(sums, first, count, flat, width, inward);
}

// How many signed bytes each coefficient is cut into.
struct Lengths {
    int64_t pattern, error, both;
};

// Cuts the coefficients of one state (a block) into `bytes`, [byte][state][pattern], and sums those that all neurons
// share.
KERNEL __launch_bounds__(1024) plainCoefficients(
        PlainSums sums, Overlaps overlaps, Lengths lengths, int8_t* bytes, Bits* onState, int* firstWrong) {
    const int state = blockIdx.x;
    Bits common = 0;
#pragma unroll 2
    for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x) {
        const Coefficients k(sums.terms[overlaps.distance(sums, state, s)], overlaps.h(sums, state, s), sums.g[s],
                s < sums.hebbCount);
        int8_t* place = bytes + state * sums.columnLength + s;
        const auto cut = [&](Bits value, int64_t length) {
            for (int b = 0; b < length; b++, place += gridDim.x * sums.columnLength)
                *place = int8_t(value), value = (value + 128) >> 8;
        };
        cut(k.pattern, lengths.pattern), cut(k.error, lengths.error), cut(k.both, lengths.both);
        common += k.state;
    }
    common = blockSum(common);
    if (threadIdx.x == 0) onState[state] = common, *firstWrong = BLOCK;
}

// The products of the coefficients' bytes with the columns, [piece][byte][state][neuron]. Patterns come in pieces so
// that no product leaves 32 bits. The bytes are those of `pattern`, then of `error` and `both` for each digit of c.
struct Partials {
    const int* products;
    Lengths lengths;
    int64_t pieces, digits;
    const Bits* onState;

    INLINE int64_t field(const PlainSums& sums, int j, int u) const {
        const int state = blockIdx.y;
        const int* place = products + state * sums.rowLength + j;
        const auto join = [&](int64_t length) {
            Bits value = 0;
            for (int b = 0; b < length; b++, place += gridDim.y * sums.rowLength)
                value += Bits(int64_t(__ldcs(place))) << 8 * b;
            return value;
        };
        Bits field = u * onState[state];
        for (int piece = 0; piece < pieces; piece++) {
            field += join(lengths.pattern);
            for (int d = 0; d < digits; d++) {
                field += join(lengths.error) << DIGIT_BITS * d;
                field += u * join(lengths.both) << DIGIT_BITS * d;
            }
        }
        return int64_t(field);
    }
};

// blockIdx.y is the state.
KERNEL plainFields(PlainSums sums, Partials partials, Patterns states, double* fields) {
    for (int j = int(threadInGrid()); j < sums.neurons; j += int(threadsInGrid()))
        fields[blockIdx.y * (sums.neurons + 1) + j] =
                double(partials.field(sums, j, states.isOne(blockIdx.y, j) ? 1 : -1));
}

// The same for a block of steps, [step][neuron]. It also readies the exchange for the chain.
KERNEL plainBlockFields(
        PlainSums sums, Partials partials, Lesson lesson, Block block, Exchange exchange, int64_t* fields) {
    const int step = blockIdx.y;
    if (threadInGrid() < BLOCK) exchange.words[step * BLOCK + threadInGrid()] = 0;
    for (int j = int(threadInGrid()); j - laneId() < sums.neurons; j += int(threadsInGrid())) {
        int64_t field = 0;
        if (j < sums.neurons)
            fields[step * sums.neurons + j] = field =
                    partials.field(sums, j, lesson.patterns.isOne(block.first + step, j) ? 1 : -1);
        noteField(block, lesson, step, j, int(sums.neurons), double(field), 0);
    }
}

// PlainTerms.Energy.
struct EnergyTerms {
    double onH, onG, onHebb;
};

// A block is a state.
KERNEL plainEnergies(PlainSums sums, Overlaps overlaps, const EnergyTerms* terms, double* energies) {
    double energy = 0;
    for (int s = threadIdx.x; s < sums.patterns; s += blockDim.x) {
        const EnergyTerms t = terms[overlaps.distance(sums, blockIdx.x, s)];
        energy -= double(overlaps.h(sums, blockIdx.x, s)) * t.onH + double(sums.g[s]) * t.onG +
                  (s < sums.hebbCount ? t.onHebb : 0);
    }
    energy = blockSum(energy);
    if (threadIdx.x == 0) energies[blockIdx.x] = energy;
}
