// Kernels that test the emulator itself: first its intrinsics, then one misuse each.
#include <cooperative_groups.h>

#include <cstdint>

extern __shared__ int dynamicShared[];

namespace probes {

constexpr unsigned ALL = ~0u;

struct Affine {
    int8_t scale;
    int64_t offset;
};

#define AFFINE_KERNEL(name)                                                               \
    extern "C" __global__ void __launch_bounds__(2 * (16 + 16), 1)                        \
            name(int* __restrict__ out, const __grid_constant__ Affine affine) {          \
        const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; \
        const int i = block * blockDim.x + threadIdx.x;                                   \
        out[i] = affine.scale * i + affine.offset;                                        \
    }
AFFINE_KERNEL(probeAffine)

}  // namespace probes

using probes::ALL;

extern "C" __global__ void probeWarp(int* out) {
    const int t = threadIdx.x;
    out += 7 * t;
    out[0] = __shfl_sync(ALL, t, 3);
    out[1] = __shfl_xor_sync(ALL, t + 0.5, 1);
    out[2] = __shfl_down_sync(ALL, int64_t(t) << 32, 2) >> 32;
    out[3] = __shfl_up_sync(ALL, t, 2);
    out[4] = __ballot_sync(ALL, t % 32 < 3);
    out[5] = 2 * __any_sync(ALL, t == 40) + __all_sync(ALL, t < 40);
    out[6] = t;
    for (int step = 16; step; step /= 2) out[6] += __shfl_xor_sync(ALL, out[6], step);
}

extern "C" __global__ void probeArithmetic(int* out) {
    const int bytes = 0x04FD02FF, halves = 0xFED403E8;  // -1, 2, -3, 4 and 1000, -300
    out[0] = __dp4a(bytes, bytes, 100);
    out[1] = __dp2a_lo(halves, bytes, 0);
    out[2] = __dp2a_hi(halves, bytes, 0);
    out[3] = __clz(0) + __ffsll(1ll << 40);
    out[4] = __double2ll_rn(2.5) + __double2ll_rn(-3.5);
}

// The odd threads return before the barriers, and the rest reverse their numbers through shared memory.
extern "C" __global__ void probeEarlyReturn(int* out) {
    const int t = threadIdx.x;
    if (t % 2) return;
    dynamicShared[t] = t;
    const int count = __syncthreads_count(t >= 24);
    out[t / 2] = dynamicShared[blockDim.x - 2 - t] + count;
}

// Every round, each block reads what its neighbour wrote in that round.
extern "C" __global__ void probeGridBarrier(int* out, int rounds) {
    for (int round = 0; round < rounds; round++) {
        const int seen = out[(blockIdx.x + 1) % gridDim.x];
        cooperative_groups::this_grid().sync();
        if (threadIdx.x == 0) out[blockIdx.x] = seen + 1;
        cooperative_groups::this_grid().sync();
    }
}

// The threads of the grid take turns, last first.
extern "C" __global__ void probeSpin(int* out) {
    const int turn = gridDim.x * blockDim.x - 1 - (blockIdx.x * blockDim.x + threadIdx.x);
    while (*static_cast<volatile int*>(out) != turn) __nanosleep(20);
    atomicAdd(out, 1);
}

extern "C" __global__ void probeFreshShared(int* out, int index) {
    __shared__ int fixed[4];
    out[2 * blockIdx.x] = fixed[index];
    out[2 * blockIdx.x + 1] = dynamicShared[0];
    __syncthreads();
    fixed[index] = dynamicShared[0] = 0;
}

extern "C" __global__ void probeWrite(int* out, int index) { out[index] = 1; }

extern "C" __global__ void probeWriteDynamicShared(int*, int index) { dynamicShared[index] = 1; }

extern "C" __global__ void probeMisaligned(int* out, int index) {
    *reinterpret_cast<int4*>(out + index) = make_int4(1, 2, 3, 4);
}

extern "C" __global__ void probeDivergence(int*, int lanes) {
    if (threadIdx.x < lanes) {
        __syncwarp();
    } else {
        __syncthreads();
    }
}

extern "C" __global__ void probeLonelyGridBarrier(int*, int block) {
    if (blockIdx.x != block) cooperative_groups::this_grid().sync();
}
