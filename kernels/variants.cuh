// Defines a kernel for each layout and weight type, named as DeviceNet.kernel asks for it.
#pragma once
#include "complete.cuh"
#include "listed.cuh"

#define FOR_EACH_WIDTH(DEFINE, Layout) \
    DEFINE(Layout, int8_t, 1) DEFINE(Layout, int16_t, 2) DEFINE(Layout, int32_t, 4) DEFINE(Layout, double, 8)

#define FOR_EACH_VARIANT(DEFINE) FOR_EACH_WIDTH(DEFINE, Complete) FOR_EACH_WIDTH(DEFINE, Listed)
