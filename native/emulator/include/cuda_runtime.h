// CUDA's keywords, vector types and intrinsics for g++. Like nvcc's header of this name, it precedes every kernel
// file. __global__ and __launch_bounds__ are left for register-kernels.sed.
#pragma once

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <climits>
#include <type_traits>
#include <utility>

#include "emulator.h"
#include "warp.h"

#define __device__
#define __host__
#define __constant__
#define __grid_constant__
#define __shared__ thread_local
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
// The standard library spells an attribute __noinline__, so this must vanish rather than become an attribute.
#define __noinline__
// g++ would move accesses through such a pointer across a barrier.
#define __restrict__

namespace emulator {

template <typename... Parameters, size_t... I>
void call(void (*kernel)(Parameters...), void** values, std::index_sequence<I...>) {
    const auto read = [](auto* type, const void* bytes) {
        using T = std::remove_pointer_t<decltype(type)>;
        alignas(T) char copy[sizeof(T)];  // JCuda hands over structs in byte arrays of any alignment.
        return *static_cast<T*>(memcpy(copy, bytes, sizeof(T)));
    };
    kernel(read(static_cast<Parameters*>(nullptr), values[I])...);
}

template <typename... Parameters> void call(void (*kernel)(Parameters...), void** values) {
    call(kernel, values, std::index_sequence_for<Parameters...>());
}

template <auto KERNEL> void enter(void** values) { call(KERNEL, values); }

/// Naming an instance registers the kernel when its library loads.
template <auto KERNEL, typename Name, unsigned MAX_THREADS>
inline const bool registered = registerKernel(Name::get(), enter<KERNEL>, MAX_THREADS);

constexpr unsigned firstOf(unsigned maxThreads, unsigned = 0) { return maxThreads; }

/// Keeps a parameter out of template argument deduction.
template <typename T> using Same = std::common_type_t<T>;

template <typename T, typename Change> T atomically(T* address, Change change) {
    T old = __atomic_load_n(address, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(address, &old, change(old), true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
    return old;
}

/// c plus the dot product of a's parts of type A with b's bytes from the first on.
template <typename A, typename Word> Word dot(Word a, Word b, Word c, int first) {
    using Byte = std::conditional_t<std::is_signed_v<Word>, int8_t, uint8_t>;
    for (unsigned i = 0; i < sizeof(Word) / sizeof(A); i++) c += A(a >> 8 * sizeof(A) * i) * Byte(b >> 8 * (first + i));
    return c;
}

}  // namespace emulator

#define EMULATOR_PAIR(name, T)           \
    struct alignas(2 * sizeof(T)) name { \
        T x, y;                          \
    };                                   \
    inline name make_##name(T x, T y) { return {x, y}; }
#define EMULATOR_QUAD(name, T)           \
    struct alignas(4 * sizeof(T)) name { \
        T x, y, z, w;                    \
    };                                   \
    inline name make_##name(T x, T y, T z, T w) { return {x, y, z, w}; }
EMULATOR_PAIR(int2, int)
EMULATOR_PAIR(uint2, unsigned)
EMULATOR_PAIR(double2, double)
EMULATOR_QUAD(int4, int)
EMULATOR_QUAD(uint4, unsigned)

template <typename A, typename B> constexpr std::common_type_t<A, B> min(A a, B b) { return b < a ? b : a; }
template <typename A, typename B> constexpr std::common_type_t<A, B> max(A a, B b) { return a < b ? b : a; }

inline void __syncthreads() { emulator::blockSum(0); }
inline int __syncthreads_count(int predicate) { return emulator::blockSum(predicate != 0); }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }
inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline void __threadfence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
inline void __nanosleep(unsigned) { emulator::yield(); }

template <typename T> T atomicAdd(T* p, emulator::Same<T> v) { return __atomic_fetch_add(p, v, __ATOMIC_RELAXED); }
inline double atomicAdd(double* p, double v) {
    const auto plus = [v](long long old) { return __builtin_bit_cast(long long, __builtin_bit_cast(double, old) + v); };
    return __builtin_bit_cast(double, emulator::atomically(reinterpret_cast<long long*>(p), plus));
}
template <typename T> T atomicOr(T* p, emulator::Same<T> v) { return __atomic_fetch_or(p, v, __ATOMIC_RELAXED); }
template <typename T> T atomicXor(T* p, emulator::Same<T> v) { return __atomic_fetch_xor(p, v, __ATOMIC_RELAXED); }
template <typename T> T atomicExch(T* p, emulator::Same<T> v) { return __atomic_exchange_n(p, v, __ATOMIC_RELAXED); }
template <typename T> T atomicMin(T* p, emulator::Same<T> v) {
    return emulator::atomically(p, [v](T old) { return min(old, v); });
}
template <typename T> T atomicMax(T* p, emulator::Same<T> v) {
    return emulator::atomically(p, [v](T old) { return max(old, v); });
}

template <typename T> T __ldg(const T* p) { return *p; }
template <typename T> T __ldcg(const T* p) { return *p; }
template <typename T> T __ldcs(const T* p) { return *p; }
template <typename T> void __stcg(T* p, emulator::Same<T> value) { *p = value; }
template <typename T> void __stcs(T* p, emulator::Same<T> value) { *p = value; }

inline int __dp4a(int a, int b, int c) { return emulator::dot<int8_t>(a, b, c, 0); }
inline int __dp2a_lo(int a, int b, int c) { return emulator::dot<int16_t>(a, b, c, 0); }
inline int __dp2a_hi(int a, int b, int c) { return emulator::dot<int16_t>(a, b, c, 2); }
inline unsigned __dp4a(unsigned a, unsigned b, unsigned c) { return emulator::dot<uint8_t>(a, b, c, 0); }
inline unsigned __dp2a_lo(unsigned a, unsigned b, unsigned c) { return emulator::dot<uint16_t>(a, b, c, 0); }
inline unsigned __dp2a_hi(unsigned a, unsigned b, unsigned c) { return emulator::dot<uint16_t>(a, b, c, 2); }

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __ffsll(long long x) { return __builtin_ffsll(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }

inline long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
inline double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
// A GPU saturates, where x86 gives the lowest value for anything too large.
inline long long __double2ll_rn(double x) { return x >= 0x1p63 ? LLONG_MAX : llrint(x); }
