// A launch, and the worker threads that run its blocks.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>

#include "device.h"
#include "kernels.h"

namespace emulator {

struct Launch {
    const Kernel& kernel;
    uint3 blocks;
    unsigned threads, sharedBytes;
    void** parameters;
    bool cooperative;

    uint64_t blockCount() const { return uint64_t(blocks.x) * blocks.y * blocks.z; }
};

/// What the blocks of a running launch share.
class Grid {
public:
    explicit Grid(const Launch& launch) : launch(launch) {}

    /// Runs the blocks, as many at once as there are multiprocessors, and returns when all have ended.
    Status run();

    /// Hands out the blocks in order, until there are no more or one has failed.
    bool takeBlock(uint3& index);
    void blockEnded();

    /// Waits for all the blocks. Returns false if they can never all arrive.
    bool meet();

    /// Ends the launch. The first failure is the one reported.
    void fail(Status status, const std::string& reason);
    bool failed() const { return status_ != SUCCESS; }

    const Launch& launch;

private:
    std::mutex lock_;
    std::condition_variable changed_;
    std::atomic<uint64_t> taken_{0};
    std::atomic<Status> status_{SUCCESS};
    uint64_t ended_ = 0, arrived_ = 0, meetings_ = 0;
    std::string reason_;
};

}  // namespace emulator
