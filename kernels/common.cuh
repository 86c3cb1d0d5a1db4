// Words that every kernel uses. Structs that come from Java have only 8-byte members, so Java passes them as long[].
#pragma once
#include <cstdint>

#define KERNEL extern "C" __global__ void
#define INLINE __device__ __forceinline__

using Bits = unsigned long long;

constexpr int WARP = 32;
constexpr unsigned ALL_LANES = ~0u;
constexpr int MAX_SIZE = 32;  // CompleteSets.MAX_SIZE

extern __shared__ int dynamicShared[];

INLINE int laneId() { return threadIdx.x % WARP; }
INLINE int warpId() { return threadIdx.x / WARP; }
INLINE int warpCount() { return blockDim.x / WARP; }

// This thread's place among all threads along x, and their number.
INLINE int64_t threadInGrid() { return int64_t(blockIdx.x) * blockDim.x + threadIdx.x; }
INLINE int64_t threadsInGrid() { return int64_t(gridDim.x) * blockDim.x; }

// Every lane gets the sum, added in a fixed order.
template <class T> INLINE T warpSum(T value) {
    for (int step = WARP / 2; step > 0; step /= 2) value += __shfl_xor_sync(ALL_LANES, value, step);
    return value;
}

#if __CUDA_ARCH__ >= 800
INLINE int warpSum(int value) { return __reduce_add_sync(ALL_LANES, value); }
#endif

// Every thread gets the sum, added in a fixed order.
template <class T> __device__ T blockSum(T value) {
    __shared__ T ofWarp[WARP];
    value = warpSum(value);
    __syncthreads();
    if (laneId() == 0) ofWarp[warpId()] = value;
    __syncthreads();
    return warpSum(laneId() < warpCount() ? ofWarp[laneId()] : T(0));
}

INLINE void addTo(int64_t* sum, int64_t value) { atomicAdd(reinterpret_cast<Bits*>(sum), Bits(value)); }

// Raises *peak to |value| of any lane. Doubles that are not negative order as their bits do.
INLINE void raisePeak(double* peak, double value) {
    value = fabs(value);
    for (int step = WARP / 2; step > 0; step /= 2) value = fmax(value, __shfl_xor_sync(ALL_LANES, value, step));
    if (laneId() == 0 && value > *peak) atomicMax(reinterpret_cast<Bits*>(peak), Bits(__double_as_longlong(value)));
}

// Patterns at a bit a value, laid out as in Patterns.java.
struct Patterns {
    Bits* words;
    int64_t count, stride;

    INLINE bool isOne(int64_t pattern, int neuron) const {
        return words[pattern * stride + neuron / 64] >> neuron % 64 & 1;
    }
    INLINE void flip(int64_t pattern, int neuron) const {
        atomicXor(words + pattern * stride + neuron / 64, 1ull << neuron % 64);
    }
};

// The patterns to learn, and the field that each demands.
struct Lesson {
    Patterns patterns;
    const double* demands;
};

// |e_j|, given x_j · A_j: 0 where the field holds the neuron, 1 for a tie, and 2 where it is wrong.
INLINE int errorSize(double alignedField, double demand, double tieBand) {
    const double excess = alignedField - demand;
    return excess > tieBand ? 0 : excess < -tieBand ? 2 : 1;
}

// Number `index` of an array whose numbers take `width` bytes, as in Width.java.
template <class T> INLINE T loadAs(const void* numbers, int64_t index, int width) {
    switch (width) {
        case 1: return T(static_cast<const int8_t*>(numbers)[index]);
        case 2: return T(static_cast<const int16_t*>(numbers)[index]);
        case 4: return T(static_cast<const int32_t*>(numbers)[index]);
        default: return T(static_cast<const double*>(numbers)[index]);
    }
}

INLINE void storeAs(void* numbers, int64_t index, int width, double value) {
    switch (width) {
        case 1: static_cast<int8_t*>(numbers)[index] = int8_t(int(value)); break;
        case 2: static_cast<int16_t*>(numbers)[index] = int16_t(int(value)); break;
        case 4: static_cast<int32_t*>(numbers)[index] = int32_t(value); break;
        default: static_cast<double*>(numbers)[index] = value + 0.0;  // the sum turns -0 into 0
    }
}

// The last place in [0, count) whose key is at most `value`. Keys never fall, and the first is at most `value`.
template <class Key> INLINE int lastAtMost(int count, int64_t value, Key key) {
    int low = 0;
    for (int high = count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (key(middle) <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}
