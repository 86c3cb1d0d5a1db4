#include "grid.h"

#include <semaphore.h>
#include <sys/prctl.h>

#include <algorithm>
#include <thread>

#include "block.h"
#include "calls.h"
#include "traps.h"

namespace emulator {
namespace {

/// One multiprocessor: a thread that lives as long as the process and keeps its stacks.
class Worker {
public:
    Worker() {
        sem_init(&started_, 0, 0);
        sem_init(&finished_, 0, 0);
        std::thread([this] { serve(); }).detach();
    }

    void start(Grid& grid) {
        grid_ = &grid;
        sem_post(&started_);
    }

    void join() { await(finished_); }

private:
    static void await(sem_t& semaphore) {
        while (sem_wait(&semaphore) != 0) {
        }
    }

    [[noreturn]] void serve() {
        prctl(PR_SET_TIMERSLACK, 1);  // The default would stretch every nap of a spinning kernel by 50 µs.
        catchTraps();
        Block& block = *new Block;
        while (true) {
            await(started_);
            for (uint3 index; grid_->takeBlock(index); grid_->blockEnded()) block.run(*grid_, index);
            sem_post(&finished_);
        }
    }

    sem_t started_, finished_;
    Grid* grid_ = nullptr;
};

}  // namespace

Status Grid::run() {
    static Worker* const workers = new Worker[MULTIPROCESSORS];
    const uint64_t busy = std::min<uint64_t>(launch.blockCount(), MULTIPROCESSORS);
    for (uint64_t i = 0; i < busy; i++) workers[i].start(*this);
    for (uint64_t i = 0; i < busy; i++) workers[i].join();
    const char* name = launch.kernel.name.c_str();
    const bool intact = checkSlack(name);
    if (failed()) return violation(status_, "%s, %s", name, reason_.c_str());
    return intact ? SUCCESS : ILLEGAL_ADDRESS;
}

bool Grid::takeBlock(uint3& index) {
    const uint64_t next = taken_++;
    const uint3 size = launch.blocks;
    index = {unsigned(next % size.x), unsigned(next / size.x % size.y), unsigned(next / size.x / size.y)};
    return next < launch.blockCount() && !failed();
}

void Grid::blockEnded() {
    if (!launch.cooperative) return;
    const std::lock_guard guard(lock_);
    ended_++;
    changed_.notify_all();
}

bool Grid::meet() {
    std::unique_lock guard(lock_);
    const uint64_t before = meetings_;
    if (++arrived_ == launch.blockCount()) {
        arrived_ = 0;
        meetings_++;
        changed_.notify_all();
    }
    changed_.wait(guard, [&] { return meetings_ != before || ended_ > 0; });
    return meetings_ != before;
}

void Grid::fail(Status status, const std::string& reason) {
    const std::lock_guard guard(lock_);
    if (failed()) return;
    reason_ = reason;
    status_ = status;
}

}  // namespace emulator
