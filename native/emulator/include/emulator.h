// What compiled kernels need from the emulator. A block is an OS thread and its CUDA threads are fibres, so the
// variables here are per OS thread, and the emulator sets threadIdx whenever it changes fibre.
#pragma once

#include <cstdint>

#define EMULATOR_API __attribute__((visibility("default")))
#define EMULATOR_PER_BLOCK __thread __attribute__((tls_model("initial-exec"), visibility("default")))

struct uint3 {
    unsigned x, y, z;
};

extern EMULATOR_PER_BLOCK uint3 threadIdx, blockIdx, blockDim, gridDim;
extern EMULATOR_PER_BLOCK int* dynamicShared;

namespace emulator {

using Entry = void (*)(void** parameters);

/// The lanes of a warp must meet in the same kind of call.
enum class Collective { SYNC, SHUFFLE, VOTE, REDUCE };

EMULATOR_API bool registerKernel(const char* name, Entry entry, unsigned maxThreads);

/// Waits for the block's live threads and returns the sum of their values.
EMULATOR_API unsigned blockSum(unsigned value);

/// Waits for the warp's live lanes and returns the sum of their values.
EMULATOR_API unsigned warpSum(Collective kind, unsigned mask, unsigned value);

/// Waits for the warp's live lanes and returns the value of one of them, or poison if that lane has returned.
EMULATOR_API uint64_t warpExchange(unsigned mask, uint64_t value, unsigned sourceLane);

/// Waits for every thread of a cooperative launch.
EMULATOR_API void gridSync();

/// Lets the other threads and blocks run.
EMULATOR_API void yield();

}  // namespace emulator
