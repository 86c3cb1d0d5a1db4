// The part of CUDA's cooperative groups that the kernels use.
#pragma once

#include "emulator.h"

namespace cooperative_groups {

struct grid_group {
    void sync() const { emulator::gridSync(); }
};

inline grid_group this_grid() { return {}; }

}  // namespace cooperative_groups
