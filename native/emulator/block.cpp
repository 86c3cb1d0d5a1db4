#include "block.h"

#include <chrono>
#include <cstring>
#include <thread>
#include <utility>

EMULATOR_PER_BLOCK uint3 threadIdx, blockIdx, blockDim, gridDim;
EMULATOR_PER_BLOCK int* dynamicShared;

namespace emulator {
namespace {

__thread __attribute__((tls_model("initial-exec"))) Block* running;

}  // namespace

Block* Block::current() { return running; }

void Block::run(Grid& grid, uint3 index) {
    const Launch& launch = grid.launch;
    grid_ = &grid;
    gridDim = launch.blocks, blockIdx = index, blockDim = {launch.threads, 1, 1}, threadIdx = {};

    poisonStaticShared(launch.kernel);
    const unsigned sharedBytes = (launch.sharedBytes + 15) / 16 * 16;  // It ends at the guard, aligned as on a GPU.
    dynamicShared = static_cast<int*>(memset(shared_.data() + shared_.size() - sharedBytes, POISON, sharedBytes));

    for (unsigned thread = 0; thread < launch.threads; thread++) {
        if (!stacks_[thread]) stacks_[thread] = std::make_unique<Stack>();
        places_[thread] = stacks_[thread]->prepare(threadMain, thread);
        ready_[thread] = thread;
        Warp& warp = warps_[thread / WARP];
        if (thread % WARP == 0) warp.live = warp.waiting = warp.sum = warp.round = 0;
        warp.live |= 1u << thread % WARP;
    }
    front_ = 1, back_ = live_ = launch.threads;
    waiting_ = sum_ = naps_ = 0;
    meetingGrid_ = false;

    running = this;
    switchStack(&workerPlace_, places_[0]);
    running = nullptr;
}

void Block::threadMain() {
    const Launch& launch = running->grid_->launch;
    launch.kernel.entry(launch.parameters);
    running->endThread();
}

// A thread that has returned no longer counts at barriers, so it may be the one that completes them.
void Block::endThread() {
    if (--live_ == 0) leave();
    const unsigned lane = threadIdx.x % WARP;
    Warp& warp = warps_[threadIdx.x / WARP];
    warp.live &= ~(1u << lane);
    if (warp.waiting && warp.waiting == warp.live) releaseWarp(threadIdx.x / WARP);
    if (waiting_ == live_) releaseBlock();
    runNext();
    __builtin_unreachable();
}

void Block::leave() {
    void* abandoned;
    switchStack(&abandoned, workerPlace_);
    __builtin_unreachable();
}

void Block::fail(Status status, const std::string& reason) {
    using std::to_string;
    grid_->fail(status, "block (" + to_string(blockIdx.x) + ", " + to_string(blockIdx.y) + ", " +
                                to_string(blockIdx.z) + "), thread " + to_string(threadIdx.x) + ": " + reason);
    leave();
}

inline void Block::runNext() {
    if (front_ == back_) fail(LAUNCH_FAILED, "deadlock: threads wait at different barriers or warp collectives");
    const unsigned from = threadIdx.x, to = ready_[front_++ % MAX_THREADS];
    threadIdx.x = to;
    if (to != from) switchStack(&places_[from], places_[to]);
}

// The lanes go to the front. A warp thus runs as far ahead of the others as it can, which keeps its stacks in the
// cache and shows up a missing __syncthreads.
void Block::releaseWarp(unsigned index) {
    Warp& warp = warps_[index];
    for (unsigned gone = ~warp.live; gone; gone &= gone - 1) {
        memset(&warp.offers[warp.round % 2][__builtin_ctz(gone)], POISON, sizeof(uint64_t));
    }
    for (unsigned lanes = std::exchange(warp.waiting, 0); lanes; lanes &= lanes - 1) {
        ready_[--front_ % MAX_THREADS] = index * WARP + __builtin_ctz(lanes);
    }
    warp.result = std::exchange(warp.sum, 0);
    warp.round++;
}

// The threads leave in the reverse of the order they came in, so successive phases see both orders.
void Block::releaseBlock() {
    if (std::exchange(meetingGrid_, false) && !grid_->meet()) {
        fail(LAUNCH_FAILED, "deadlock: another block ended without reaching the grid barrier");
    }
    while (waiting_) ready_[back_++ % MAX_THREADS] = atBarrier_[--waiting_];
    result_ = std::exchange(sum_, 0);
}

inline unsigned Block::blockSum(unsigned value) {
    sum_ += value;
    atBarrier_[waiting_++] = threadIdx.x;
    if (waiting_ == live_) releaseBlock();
    runNext();
    return result_;
}

inline unsigned Block::warpSum(Collective kind, unsigned mask, unsigned value) {
    Warp& warp = warps_[threadIdx.x / WARP];
    if (warp.live & ~mask) fail(LAUNCH_FAILED, "the emulator runs warp collectives only with the full mask");
    if (warp.waiting && warp.kind != kind) fail(LAUNCH_FAILED, "the lanes of a warp are in different collectives");
    warp.kind = kind;
    warp.sum += value;
    warp.waiting |= 1u << threadIdx.x % WARP;
    if (warp.waiting == warp.live) releaseWarp(threadIdx.x / WARP);
    runNext();
    return warp.result;
}

inline uint64_t Block::warpExchange(unsigned mask, uint64_t value, unsigned sourceLane) {
    Warp& warp = warps_[threadIdx.x / WARP];
    uint64_t* offers = warp.offers[warp.round % 2];
    offers[threadIdx.x % WARP] = value;
    warpSum(Collective::SHUFFLE, mask, 0);
    return offers[sourceLane];
}

void Block::gridSync() {
    if (!grid_->launch.cooperative) fail(LAUNCH_FAILED, "a grid barrier needs a cooperative launch");
    meetingGrid_ = true;
    blockSum(0);
}

// Once every thread that can run has had a turn, only another block can end the wait: give it the core.
void Block::yield() {
    if (grid_->failed()) leave();
    ready_[back_++ % MAX_THREADS] = threadIdx.x;
    if (++naps_ >= back_ - front_) {
        naps_ = 0;
        std::this_thread::sleep_for(std::chrono::microseconds(10));
    }
    runNext();
}

unsigned blockSum(unsigned value) { return running->blockSum(value); }

unsigned warpSum(Collective kind, unsigned mask, unsigned value) { return running->warpSum(kind, mask, value); }

uint64_t warpExchange(unsigned mask, uint64_t value, unsigned sourceLane) {
    return running->warpExchange(mask, value, sourceLane);
}

void gridSync() { running->gridSync(); }

void yield() { running->yield(); }

}  // namespace emulator
