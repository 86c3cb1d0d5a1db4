// Runs one block on the calling OS thread. Each CUDA thread is a fibre that runs until it has to wait, and then hands
// over straight to the next, so a barrier or a warp collective costs one switch a thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "fibre.h"
#include "grid.h"

namespace emulator {

class Block {
public:
    /// The block that the calling OS thread is running, or null.
    static Block* current();

    void run(Grid& grid, uint3 index);

    /// Fails the launch in the name of the running CUDA thread and abandons the block.
    [[noreturn]] void fail(Status status, const std::string& reason);

    unsigned blockSum(unsigned value);
    unsigned warpSum(Collective kind, unsigned mask, unsigned value);
    uint64_t warpExchange(unsigned mask, uint64_t value, unsigned sourceLane);
    void gridSync();
    void yield();

private:
    struct Warp {
        unsigned live, waiting, sum, result, round;
        Collective kind;
        // Two rounds, since one lane may offer its next value before another has read the last.
        uint64_t offers[2][WARP];
    };

    static void threadMain();
    [[noreturn]] void endThread();
    [[noreturn]] void leave();
    void runNext();
    void releaseWarp(unsigned warp);
    void releaseBlock();

    Grid* grid_;
    void* workerPlace_;
    void* places_[MAX_THREADS];
    std::unique_ptr<Stack> stacks_[MAX_THREADS];
    Warp warps_[MAX_THREADS / WARP];
    GuardedBytes shared_{MAX_SHARED_BYTES};

    // The threads that can run, as a ring from front_ to back_.
    uint16_t ready_[MAX_THREADS];
    unsigned front_, back_;

    uint16_t atBarrier_[MAX_THREADS];
    unsigned live_, waiting_, sum_, result_, naps_;
    bool meetingGrid_;
};

}  // namespace emulator
