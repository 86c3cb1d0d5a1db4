#include "memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "calls.h"

namespace emulator {
namespace {

constexpr size_t PAGE = 4096, GUARD = 1 << 20;
// Less than a GPU's 256, so that a read just past the end is likelier to reach the guard.
constexpr size_t ALIGNMENT = 32;
constexpr char SLACK = POISON - 1;

size_t roundUp(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

bool refill(char* begin, char* end) {
    const bool intact = begin == end || (*begin == SLACK && memcmp(begin, begin + 1, end - begin - 1) == 0);
    if (!intact) std::fill(begin, end, SLACK);
    return !intact;
}

struct Allocation {
    Space space;
    GuardedBytes* bytes;
};

auto& allocations = *new std::map<const char*, Allocation>;
size_t used = 0, total = size_t(2) << 30;

}  // namespace

GuardedBytes::GuardedBytes(size_t size) : size_(size), openSize_(roundUp(size, PAGE)) {
    void* mapping = mmap(nullptr, openSize_ + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) return;
    open_ = static_cast<char*>(mapping) + GUARD;
    if (mprotect(open_, openSize_, PROT_READ | PROT_WRITE) != 0) return;
    data_ = open_ + openSize_ - roundUp(size, ALIGNMENT);
    takeDamage();
}

GuardedBytes::~GuardedBytes() {
    if (open_) munmap(open_ - GUARD, openSize_ + 2 * GUARD);
}

bool GuardedBytes::guards(const char* address) const {
    return address >= open_ - GUARD && address < open_ + openSize_ + GUARD;
}

bool GuardedBytes::takeDamage() {
    const bool before = refill(open_, data_), after = refill(data_ + size_, open_ + openSize_);
    return before || after;
}

Status allocate(Space space, size_t size, void** address) {
    if (size == 0) return INVALID_VALUE;
    if (space == Space::DEVICE && size > total - std::min(used, total)) return OUT_OF_MEMORY;
    auto* bytes = new GuardedBytes(size);
    if (!bytes->data()) {
        delete bytes;
        return OUT_OF_MEMORY;
    }
    *address = memset(bytes->data(), POISON, size);
    allocations[bytes->data()] = {space, bytes};
    if (space == Space::DEVICE) used += size;
    return SUCCESS;
}

Status release(Space space, void* address) {
    if (!address) return SUCCESS;
    const auto found = allocations.find(static_cast<char*>(address));
    if (found == allocations.end() || found->second.space != space) {
        return violation(INVALID_VALUE, "freed %p, which is already free or was never allocated that way", address);
    }
    if (space == Space::DEVICE) used -= found->second.bytes->size();
    delete found->second.bytes;
    allocations.erase(found);
    return SUCCESS;
}

bool checkRange(const char* call, const void* address, size_t size) {
    const char* start = static_cast<const char*>(address);
    if (size == 0) return true;
    if (auto next = allocations.upper_bound(start); next != allocations.begin()) {
        const GuardedBytes& bytes = *std::prev(next)->second.bytes;
        if (size <= bytes.size() && size_t(start - bytes.data()) <= bytes.size() - size) return true;
    }
    violation(INVALID_VALUE, "%s reaches outside an allocation: %zu bytes at %s", call, size,
            describeAddress(address).c_str());
    return false;
}

bool checkSlack(const char* kernel) {
    bool intact = true;
    for (auto& [address, allocation] : allocations) {
        if (allocation.bytes->takeDamage()) {
            violation(ILLEGAL_ADDRESS, "%s wrote just outside an allocation of %zu bytes", kernel,
                    allocation.bytes->size());
            intact = false;
        }
    }
    return intact;
}

std::string describeAddress(const void* address) {
    const char* at = static_cast<const char*>(address);
    for (const auto& [start, allocation] : allocations) {
        if (allocation.bytes->guards(at)) {
            return "offset " + std::to_string(at - start) + " of an allocation of " +
                   std::to_string(allocation.bytes->size()) + " bytes";
        }
    }
    return "an address near no allocation (null, freed, or past shared memory or the stack)";
}

size_t liveAllocations() { return allocations.size(); }

size_t usedBytes() { return used; }

size_t totalBytes() { return total; }

void setTotalBytes(size_t bytes) { total = bytes; }

}  // namespace emulator
