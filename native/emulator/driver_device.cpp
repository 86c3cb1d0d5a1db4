// The driver's calls for starting up, the device, its context and error names.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <map>

#include "context.h"
#include "kernels.h"
#include "memory.h"

namespace emulator {
namespace {

constexpr int DRIVER_VERSION = 12060;
constexpr int MISUSE_EXIT_STATUS = 70;

bool initialised = false;
unsigned retains = 0, generation = 0;
char primaryContext;
__thread void* currentContext;

void reportAtExit(int status, void*) {
    const std::lock_guard lock(deviceLock());
    if (liveAllocations()) {
        violation(UNKNOWN, "leaked %zu allocations, with %zu bytes on the device", liveAllocations(), usedBytes());
    }
    if (!takeViolations().empty() && status == 0) _exit(MISUSE_EXIT_STATUS);
}

[[noreturn]] void refuse(const char* variable, const char* form) {
    fprintf(stderr, "sigmapi emulator: %s=%s is not %s\n", variable, getenv(variable), form);
    _exit(MISUSE_EXIT_STATUS);
}

void readEnvironment() {
    if (const char* plan = getenv("SIGMAPI_EMULATOR_FAIL"); plan && !planFailure(plan)) {
        refuse("SIGMAPI_EMULATOR_FAIL", "a call and a count, such as cuMemAlloc:3 or any:10");
    }
    if (const char* size = getenv("SIGMAPI_EMULATOR_MEMORY")) {
        char* end;
        setTotalBytes(strtoull(size, &end, 10));
        if (*end || end == size) refuse("SIGMAPI_EMULATOR_MEMORY", "a number of bytes");
    }
    on_exit(reportAtExit, nullptr);
}

template <typename Body> int deviceCall(const char* function, int device, Body body) {
    return driverCall(function, Needs::INIT, [&] { return device == 0 ? body() : INVALID_DEVICE; });
}

template <typename T> Status answer(T* result, T value) {
    *result = value;
    return SUCCESS;
}

Status attribute(int which, int* value) {
    static const std::map<int, int> attributes{
            {1, MAX_THREADS},           // MAX_THREADS_PER_BLOCK
            {5, MAX_GRID_X},            // MAX_GRID_DIM_X
            {6, MAX_GRID_YZ},           // MAX_GRID_DIM_Y
            {7, MAX_GRID_YZ},           // MAX_GRID_DIM_Z
            {8, DEFAULT_SHARED_BYTES},  // MAX_SHARED_MEMORY_PER_BLOCK
            {10, WARP},                 // WARP_SIZE
            {16, MULTIPROCESSORS},      // MULTIPROCESSOR_COUNT
            {17, 0},                    // KERNEL_EXEC_TIMEOUT
            {38, 1 << 20},              // L2_CACHE_SIZE
            {39, MAX_THREADS},          // MAX_THREADS_PER_MULTIPROCESSOR
            {75, 8},                    // COMPUTE_CAPABILITY_MAJOR
            {76, 0},                    // COMPUTE_CAPABILITY_MINOR
            {81, MAX_SHARED_BYTES},     // MAX_SHARED_MEMORY_PER_MULTIPROCESSOR
            {95, 1},                    // COOPERATIVE_LAUNCH
            {97, MAX_SHARED_BYTES},     // MAX_SHARED_MEMORY_PER_BLOCK_OPTIN
    };
    if (!attributes.count(which)) return violation(INVALID_VALUE, "device attribute %d is not emulated", which);
    return answer(value, attributes.at(which));
}

Status describeError(int status, const char** name, const char** text) {
#define EMULATOR_DESCRIBE(enumerator, code, description) \
    if (status == code) return *name = "CUDA_ERROR_" #enumerator, answer<const char*>(text, description);
    EMULATOR_ERRORS(EMULATOR_DESCRIBE)
    if (status == SUCCESS) return *name = "CUDA_SUCCESS", answer<const char*>(text, "no error");
    *name = *text = nullptr;
    return INVALID_VALUE;
}

void configure() {
    static std::once_flag configured;
    std::call_once(configured, readEnvironment);
}

}  // namespace

Status checkState(const char* function, Needs needs) {
    if (needs != Needs::NOTHING && !initialised) return violation(NOT_INITIALIZED, "%s before cuInit", function);
    if (needs == Needs::CONTEXT && (!currentContext || retains == 0)) {
        return violation(INVALID_CONTEXT, "%s on a thread with no live context", function);
    }
    return SUCCESS;
}

unsigned contextGeneration() { return generation; }

extern "C" {

int cuInit(unsigned) {
    configure();
    return driverCall(__func__, Needs::NOTHING, [] {
        initialised = initialised || loadKernels();
        return initialised ? SUCCESS : NOT_INITIALIZED;
    });
}

int cuDriverGetVersion(int* version) {
    configure();
    return driverCall(__func__, Needs::NOTHING, [&] { return answer(version, DRIVER_VERSION); });
}

int cuDeviceGetCount(int* count) {
    return driverCall(__func__, Needs::INIT, [&] { return answer(count, 1); });
}

int cuDeviceGet(int* device, int ordinal) {
    return deviceCall(__func__, ordinal, [&] { return answer(device, 0); });
}

int cuDeviceGetName(char* name, int length, int device) {
    return deviceCall(__func__, device, [&] {
        snprintf(name, length, "sigmapi emulator (not a GPU)");
        return SUCCESS;
    });
}

int cuDeviceGetAttribute(int* value, int which, int device) {
    return deviceCall(__func__, device, [&] { return attribute(which, value); });
}

int cuDeviceTotalMem_v2(size_t* bytes, int device) {
    return deviceCall(__func__, device, [&] { return answer(bytes, totalBytes()); });
}

int cuDevicePrimaryCtxRetain(void** context, int device) {
    return deviceCall(__func__, device, [&] {
        retains++;
        return answer<void*>(context, &primaryContext);
    });
}

int cuDevicePrimaryCtxRelease_v2(int device) {
    return deviceCall(__func__, device, [] {
        if (retains == 0) return violation(INVALID_CONTEXT, "the context was released more often than retained");
        if (--retains == 0) generation++;
        return SUCCESS;
    });
}

int cuCtxSetCurrent(void* context) {
    return driverCall(__func__, Needs::INIT, [&] { return answer(&currentContext, context); });
}

int cuCtxSynchronize() {
    return driverCall(__func__, Needs::CONTEXT, [] { return SUCCESS; });
}

int cuGetErrorName(int status, const char** name) {
    const char* text;
    return describeError(status, name, &text);
}

int cuGetErrorString(int status, const char** text) {
    const char* name;
    return describeError(status, &name, text);
}

}  // extern "C"
}  // namespace emulator
