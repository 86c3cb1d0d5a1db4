// The emulated device's properties and the driver's status codes.
#pragma once

#include <cstddef>

namespace emulator {

constexpr unsigned MULTIPROCESSORS = 3;
constexpr unsigned WARP = 32;
constexpr unsigned MAX_THREADS = 1024;
constexpr unsigned MAX_GRID_X = 0x7FFFFFFF;
constexpr unsigned MAX_GRID_YZ = 65535;
constexpr unsigned DEFAULT_SHARED_BYTES = 48 << 10;
constexpr unsigned MAX_SHARED_BYTES = 96 << 10;

/// Fills memory that nothing has written. It reads as a huge number of every type.
constexpr unsigned char POISON = 0x7F;

#define EMULATOR_ERRORS(X)                                                                         \
    X(INVALID_VALUE, 1, "invalid argument")                                                        \
    X(OUT_OF_MEMORY, 2, "out of memory")                                                           \
    X(NOT_INITIALIZED, 3, "initialization error")                                                  \
    X(NO_DEVICE, 100, "no CUDA-capable device is detected")                                        \
    X(INVALID_DEVICE, 101, "invalid device ordinal")                                               \
    X(INVALID_CONTEXT, 201, "invalid device context")                                              \
    X(NO_BINARY_FOR_GPU, 209, "no kernel image is available for execution on the device")          \
    X(UNSUPPORTED_PTX_VERSION, 222, "the provided PTX was compiled with an unsupported toolchain") \
    X(INVALID_HANDLE, 400, "invalid resource handle")                                              \
    X(NOT_FOUND, 500, "named symbol not found")                                                    \
    X(ILLEGAL_ADDRESS, 700, "an illegal memory access was encountered")                            \
    X(MISALIGNED_ADDRESS, 716, "misaligned address")                                               \
    X(LAUNCH_FAILED, 719, "unspecified launch failure")                                            \
    X(COOPERATIVE_LAUNCH_TOO_LARGE, 720, "too many blocks in cooperative launch")                  \
    X(UNKNOWN, 999, "unknown error")

#define EMULATOR_ENUMERATOR(name, code, text) name = code,
enum Status { SUCCESS = 0, EMULATOR_ERRORS(EMULATOR_ENUMERATOR) };

}  // namespace emulator
