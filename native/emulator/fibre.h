// Stacks that one OS thread takes turns on. Unlike swapcontext, a switch makes no system call. x86-64 only, as JCuda
// is.
#pragma once

#include <cstddef>

#include "memory.h"

/// Saves the caller's place in *from and continues at to.
extern "C" __attribute__((visibility("hidden"))) void switchStack(void** from, void* to);

namespace emulator {

class Stack {
public:
    /// A place that starts the function, which must never return. Neighbouring indices use different cache sets.
    void* prepare(void (*function)(), unsigned index);

private:
    GuardedBytes bytes_{128 << 10};
};

}  // namespace emulator
