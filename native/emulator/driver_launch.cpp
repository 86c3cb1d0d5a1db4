// The driver's calls for modules and launches. The image is ignored: every module offers every kernel.
#include <map>

#include "context.h"
#include "grid.h"

namespace emulator {

struct Module;

struct Function {
    const Module* module;
    const Kernel* kernel;
    unsigned sharedLimit = DEFAULT_SHARED_BYTES;
};

// A module is never deleted, so that using it after it is unloaded can be reported.
struct Module {
    unsigned generation = contextGeneration();
    bool unloaded = false;
    std::map<const Kernel*, Function> functions;
};

namespace {

constexpr int ATTRIBUTE_MAX_DYNAMIC_SHARED_BYTES = 8;

template <typename Body> int moduleCall(const char* call, const Module* module, Body body) {
    return driverCall(call, Needs::CONTEXT, [&] {
        const bool live = module && !module->unloaded && module->generation == contextGeneration();
        return live ? body() : violation(INVALID_HANDLE, "%s on a module that is not loaded", call);
    });
}

template <typename Body> int functionCall(const char* call, const Function* function, Body body) {
    return moduleCall(call, function ? function->module : nullptr, body);
}

bool within(unsigned value, unsigned limit) { return value >= 1 && value <= limit; }

Status run(const Function& function, uint3 grid, uint3 block, unsigned sharedBytes, void* stream, void** parameters,
        bool cooperative) {
    const Launch launch{*function.kernel, grid, block.x, sharedBytes, parameters, cooperative};
    const char* name = launch.kernel.name.c_str();
    if (!within(grid.x, MAX_GRID_X) || !within(grid.y, MAX_GRID_YZ) || !within(grid.z, MAX_GRID_YZ)) {
        return violation(INVALID_VALUE, "%s cannot have a grid of %u x %u x %u", name, grid.x, grid.y, grid.z);
    }
    if (!within(block.x, launch.kernel.maxThreads)) {
        return violation(INVALID_VALUE, "%s takes 1 to %u threads, not %u", name, launch.kernel.maxThreads, block.x);
    }
    if (sharedBytes > function.sharedLimit) {
        return violation(INVALID_VALUE, "%s may have %u bytes of dynamic shared memory, not %u", name,
                function.sharedLimit, sharedBytes);
    }
    if (block.y != 1 || block.z != 1 || stream) {
        return violation(INVALID_VALUE, "%s: the emulator runs only 1D blocks on the default stream", name);
    }
    if (cooperative && launch.blockCount() > MULTIPROCESSORS) {
        return violation(COOPERATIVE_LAUNCH_TOO_LARGE, "%s has more blocks than can run at once", name);
    }
    return Grid(launch).run();
}

}  // namespace

extern "C" {

int cuModuleLoadData(Module** module, const void*) {
    return driverCall(__func__, Needs::CONTEXT, [&] {
        *module = new Module;
        return SUCCESS;
    });
}

int cuModuleUnload(Module* module) {
    return moduleCall(__func__, module, [&] {
        module->unloaded = true;
        return SUCCESS;
    });
}

int cuModuleGetFunction(Function** function, Module* module, const char* name) {
    return moduleCall(__func__, module, [&] {
        const Kernel* kernel = findKernel(name);
        if (!kernel) return NOT_FOUND;
        *function = &module->functions.emplace(kernel, Function{module, kernel}).first->second;
        return SUCCESS;
    });
}

int cuFuncSetAttribute(Function* function, int attribute, int value) {
    return functionCall(__func__, function, [&] {
        if (attribute != ATTRIBUTE_MAX_DYNAMIC_SHARED_BYTES || unsigned(value) > MAX_SHARED_BYTES) {
            return violation(INVALID_VALUE, "function attribute %d cannot be set to %d", attribute, value);
        }
        function->sharedLimit = value;
        return SUCCESS;
    });
}

int cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Function* function, int threads, size_t sharedBytes) {
    return functionCall(__func__, function, [&] {
        *blocks = within(threads, function->kernel->maxThreads) && sharedBytes <= function->sharedLimit;
        return SUCCESS;
    });
}

int cuLaunchKernel(Function* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
        unsigned blockZ, unsigned sharedBytes, void* stream, void** parameters, void**) {
    return functionCall(__func__, function, [&] {
        return run(*function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes, stream, parameters, false);
    });
}

int cuLaunchCooperativeKernel(Function* function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
        unsigned blockY, unsigned blockZ, unsigned sharedBytes, void* stream, void** parameters) {
    return functionCall(__func__, function, [&] {
        return run(*function, {gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes, stream, parameters, true);
    });
}

}  // extern "C"
}  // namespace emulator
