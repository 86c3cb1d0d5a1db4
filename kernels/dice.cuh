// Counter-based random numbers, draw for draw those of Dice.java.
#pragma once
#include "common.cuh"

INLINE Bits draw(Bits key, Bits index) {
    Bits z = key + (index + 1) * 0x9E3779B97F4A7C15ull;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull;
    z = (z ^ z >> 27) * 0x94D049BB133111EBull;
    return z ^ z >> 31;
}

INLINE double uniform(Bits key, Bits index) { return double(draw(key, index) >> 11) * 0x1p-53; }

INLINE int shuffled(Bits key, int place, int count) {
    const int half = max(2, (33 - __clz(count - 1)) / 2), mask = (1 << half) - 1;
    do {
        for (Bits round = 0; round < 4; round++) {
            const int low = place & mask;
            place = low << half | (place >> half ^ (int(draw(key, round << 32 | low)) & mask));
        }
    } while (place >= count);
    return place;
}
