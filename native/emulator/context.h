// The driver's state, and the checks that open every driver call.
#pragma once

#include "calls.h"

namespace emulator {

enum class Needs { NOTHING, INIT, CONTEXT };

/// Whether the driver is in the state that a call needs, on this thread.
Status checkState(const char* function, Needs needs);

/// Changes whenever the primary context is destroyed, which unloads its modules.
unsigned contextGeneration();

template <typename Body> int driverCall(const char* function, Needs needs, Body body) {
    const Call call(function);
    if (call.injected()) return call.injected();
    const Status state = checkState(function, needs);
    return state == SUCCESS ? body() : state;
}

}  // namespace emulator
