// Device and pinned memory, with guards around every allocation.
#pragma once

#include <cstddef>
#include <string>

#include "device.h"

namespace emulator {

/// Bytes between two stretches that fault on any access. They end as near to the second as alignment allows, and
/// the slack on both sides holds a known value.
class GuardedBytes {
public:
    explicit GuardedBytes(size_t size);
    GuardedBytes(const GuardedBytes&) = delete;
    ~GuardedBytes();

    /// Null if the host has no room.
    char* data() const { return data_; }
    size_t size() const { return size_; }
    bool guards(const char* address) const;

    /// Whether the slack was written to. Repairs it, so that each write is reported once.
    bool takeDamage();

private:
    size_t size_, openSize_;
    char* open_ = nullptr;
    char* data_ = nullptr;
};

enum class Space { DEVICE, HOST };

Status allocate(Space space, size_t bytes, void** address);
Status release(Space space, void* address);

/// Whether the bytes lie inside one device allocation. If not, that is a violation by the named call.
bool checkRange(const char* call, const void* address, size_t bytes);

/// Whether the slack around every allocation is intact. If not, that is a violation by the named kernel.
bool checkSlack(const char* kernel);

/// Places an address relative to the allocation beside it.
std::string describeAddress(const void* address);

size_t liveAllocations();
size_t usedBytes();
size_t totalBytes();
void setTotalBytes(size_t bytes);

}  // namespace emulator
