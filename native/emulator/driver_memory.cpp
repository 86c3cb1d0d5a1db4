// The driver's calls for memory. A device pointer is the host address of the bytes.
#include <algorithm>
#include <cstring>

#include "context.h"
#include "memory.h"

namespace emulator {
namespace {

// A free that was told to fail still frees, so that the caller is not blamed for a leak it could not prevent.
int freeCall(const char* function, Space space, void* address) {
    const Call call(function);
    Status status = checkState(function, Needs::CONTEXT);
    if (status == SUCCESS) status = release(space, address);
    return call.injected() ? call.injected() : status;
}

int copyCall(const char* function, void* to, Space toSpace, const void* from, Space fromSpace, size_t bytes) {
    return driverCall(function, Needs::CONTEXT, [&] {
        if (toSpace == Space::DEVICE && !checkRange(function, to, bytes)) return INVALID_VALUE;
        if (fromSpace == Space::DEVICE && !checkRange(function, from, bytes)) return INVALID_VALUE;
        if (size_t(std::abs(static_cast<const char*>(from) - static_cast<char*>(to))) < bytes) {
            return violation(INVALID_VALUE, "%s between overlapping ranges", function);
        }
        memcpy(to, from, bytes);
        return SUCCESS;
    });
}

}  // namespace

extern "C" {

int cuMemGetInfo_v2(size_t* free, size_t* total) {
    return driverCall(__func__, Needs::CONTEXT, [&] {
        *total = totalBytes();
        *free = *total - std::min(*total, usedBytes());
        return SUCCESS;
    });
}

int cuMemAlloc_v2(void** address, size_t bytes) {
    return driverCall(__func__, Needs::CONTEXT, [&] { return allocate(Space::DEVICE, bytes, address); });
}

int cuMemAllocHost_v2(void** address, size_t bytes) {
    return driverCall(__func__, Needs::CONTEXT, [&] { return allocate(Space::HOST, bytes, address); });
}

int cuMemFree_v2(void* address) { return freeCall(__func__, Space::DEVICE, address); }

int cuMemFreeHost(void* address) { return freeCall(__func__, Space::HOST, address); }

int cuMemcpyHtoD_v2(void* to, const void* from, size_t bytes) {
    return copyCall(__func__, to, Space::DEVICE, from, Space::HOST, bytes);
}

int cuMemcpyDtoH_v2(void* to, const void* from, size_t bytes) {
    return copyCall(__func__, to, Space::HOST, from, Space::DEVICE, bytes);
}

int cuMemcpyDtoD_v2(void* to, const void* from, size_t bytes) {
    return copyCall(__func__, to, Space::DEVICE, from, Space::DEVICE, bytes);
}

int cuMemsetD8_v2(void* address, unsigned char value, size_t bytes) {
    return driverCall(__func__, Needs::CONTEXT, [&] {
        if (!checkRange("cuMemsetD8", address, bytes)) return INVALID_VALUE;
        memset(address, value, bytes);
        return SUCCESS;
    });
}

}  // extern "C"
}  // namespace emulator
