// Counts the calls, fails one on demand and keeps the record of misuse.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>

#include "device.h"

namespace emulator {

/// Held throughout every call, so the device does one thing at a time. The rest of the emulator relies on it.
std::mutex& deviceLock();

/// One call into the driver or cuBLAS: takes the lock and is counted.
class Call {
public:
    /// The function's C name; a suffix such as _v2 is ignored.
    explicit Call(const char* function);

    /// The status that this call was told to fail with, or 0.
    int injected() const { return injected_; }

private:
    std::lock_guard<std::mutex> lock_;
    int injected_ = 0;
};

/// Arms one failure, written CALL:N or CALL:N:STATUS, where CALL may be "any" and N counts from now. An empty
/// plan disarms. Returns false if the plan is malformed or names no call.
bool planFailure(const std::string& plan);

bool failurePending();

/// How often a call, or "any", was made; -1 if there is no such call.
int64_t callCount(const std::string& name);

/// Prints and records a misuse of the device, and returns the status.
Status violation(Status status, const char* format, ...) __attribute__((format(printf, 2, 3)));

/// The violations since the last time, one a line.
std::string takeViolations();

}  // namespace emulator
