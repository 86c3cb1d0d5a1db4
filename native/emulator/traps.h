// Turns a kernel's crash into a failed launch, where it would otherwise end the JVM.
#pragma once

namespace emulator {

/// Call once on each thread that runs blocks.
void catchTraps();

}  // namespace emulator
