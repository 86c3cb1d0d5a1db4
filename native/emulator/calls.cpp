#include "calls.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

namespace emulator {
namespace {

constexpr int BLAS_NOT_INITIALIZED = 1, BLAS_EXECUTION_FAILED = 13;

struct Kind {
    int usualFailure = UNKNOWN;
    int64_t count = 0;
};

struct Failure {
    const Kind* kind;
    int64_t atCount;
    int status;
};

// The emulator's state is never destroyed, since other threads may still call in while the process exits.
auto& kinds = *new std::map<std::string_view, Kind>{
        {"any", {}},
        {"cuInit", {NO_DEVICE}},
        {"cuDriverGetVersion", {}},
        {"cuDeviceGetCount", {}},
        {"cuDeviceGet", {}},
        {"cuDeviceGetName", {}},
        {"cuDeviceGetAttribute", {}},
        {"cuDeviceTotalMem", {}},
        {"cuDevicePrimaryCtxRetain", {}},
        {"cuDevicePrimaryCtxRelease", {}},
        {"cuCtxSetCurrent", {}},
        {"cuCtxSynchronize", {LAUNCH_FAILED}},
        {"cuMemGetInfo", {}},
        {"cuMemAlloc", {OUT_OF_MEMORY}},
        {"cuMemFree", {}},
        {"cuMemAllocHost", {OUT_OF_MEMORY}},
        {"cuMemFreeHost", {}},
        {"cuMemcpyHtoD", {}},
        {"cuMemcpyDtoH", {}},
        {"cuMemcpyDtoD", {}},
        {"cuMemsetD8", {}},
        {"cuModuleLoadData", {NO_BINARY_FOR_GPU}},
        {"cuModuleGetFunction", {}},
        {"cuModuleUnload", {}},
        {"cuFuncSetAttribute", {}},
        {"cuOccupancyMaxActiveBlocksPerMultiprocessor", {}},
        {"cuLaunchKernel", {LAUNCH_FAILED}},
        {"cuLaunchCooperativeKernel", {LAUNCH_FAILED}},
        {"cublasCreate", {BLAS_NOT_INITIALIZED}},
        {"cublasDestroy", {BLAS_NOT_INITIALIZED}},
        {"cublasDgemm", {BLAS_EXECUTION_FAILED}},
        {"cublasGemmEx", {BLAS_EXECUTION_FAILED}},
};
auto& violations = *new std::string;
std::optional<Failure> failure;

}  // namespace

std::mutex& deviceLock() {
    static std::mutex lock;
    return lock;
}

Call::Call(const char* function) : lock_(deviceLock()) {
    Kind& kind = kinds.at({function, strcspn(function, "_")});
    kind.count++;
    kinds.at("any").count++;
    if (failure && failure->kind->count == failure->atCount) {
        injected_ = failure->status ? failure->status : kind.usualFailure;
        failure.reset();
    }
}

bool planFailure(const std::string& plan) {
    failure.reset();
    if (plan.empty()) return true;
    char name[64];
    long nth = 0;
    int status = 0, length = 0;
    sscanf(plan.c_str(), "%63[^:]:%ld%n:%d%n", name, &nth, &length, &status, &length);
    if (size_t(length) != plan.size() || nth < 1 || !kinds.count(name)) return false;
    const Kind& kind = kinds.at(name);
    failure = Failure{&kind, kind.count + nth, status};
    return true;
}

bool failurePending() { return failure.has_value(); }

int64_t callCount(const std::string& name) { return kinds.count(name) ? kinds.at(name).count : -1; }

Status violation(Status status, const char* format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "sigmapi emulator: %s\n", text);
    violations.append(text).push_back('\n');
    return status;
}

std::string takeViolations() { return std::exchange(violations, {}); }

}  // namespace emulator
