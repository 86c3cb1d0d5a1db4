// The kernels that g++ compiled, found by name.
#pragma once

#include <string>

#include "emulator.h"

namespace emulator {

struct Kernel {
    std::string name;
    Entry entry;
    unsigned maxThreads;
};

/// Loads the libraries in the kernels folder beside the emulator. Returns false, after a violation, if one fails.
bool loadKernels();

const Kernel* findKernel(const std::string& name);

/// Poisons the calling thread's copy of the __shared__ variables in the kernel's file.
void poisonStaticShared(const Kernel& kernel);

}  // namespace emulator
