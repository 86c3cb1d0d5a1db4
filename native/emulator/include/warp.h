// CUDA's warp intrinsics for g++. The mask must name every lane that has not returned.
#pragma once

#include <string.h>

#include "emulator.h"

constexpr int warpSize = 32;

template <typename T> auto __shfl_sync(unsigned mask, T narrow, int source, int width = warpSize) {
    auto value = +narrow;  // CUDA has no overloads below int.
    static_assert(sizeof value <= sizeof(uint64_t));
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof value);
    bits = emulator::warpExchange(mask, bits, (threadIdx.x % warpSize & -width) | (source & (width - 1)));
    memcpy(&value, &bits, sizeof value);
    return value;
}

template <typename T> auto __shfl_xor_sync(unsigned mask, T value, int laneMask) {
    return __shfl_sync(mask, value, threadIdx.x ^ laneMask);
}

template <typename T> auto __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = warpSize) {
    const unsigned lane = threadIdx.x % width;
    return __shfl_sync(mask, value, lane + delta < unsigned(width) ? lane + delta : lane, width);
}

template <typename T> auto __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = warpSize) {
    const unsigned lane = threadIdx.x % width;
    return __shfl_sync(mask, value, lane >= delta ? lane - delta : lane, width);
}

inline void __syncwarp(unsigned mask = ~0u) { emulator::warpSum(emulator::Collective::SYNC, mask, 0); }

inline unsigned __ballot_sync(unsigned mask, int predicate) {
    return emulator::warpSum(emulator::Collective::VOTE, mask, unsigned(predicate != 0) << threadIdx.x % warpSize);
}

inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }

inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }

#if __CUDA_ARCH__ >= 800
inline unsigned __reduce_add_sync(unsigned mask, unsigned value) {
    return emulator::warpSum(emulator::Collective::REDUCE, mask, value);
}

inline int __reduce_add_sync(unsigned mask, int value) { return __reduce_add_sync(mask, unsigned(value)); }
#endif
