#include "traps.h"

#include <signal.h>

#include <mutex>
#include <string>

#include "block.h"

namespace emulator {
namespace {

constexpr size_t SIGNAL_STACK_BYTES = 256 << 10;

struct sigaction previous[NSIG];

// The JVM raises these signals as a matter of course, so those from its threads go on to its handler.
void onTrap(int number, siginfo_t* info, void* context) {
    if (Block* block = Block::current()) {
        pthread_sigmask(SIG_SETMASK, &static_cast<ucontext_t*>(context)->uc_sigmask, nullptr);
        if (number == SIGFPE) block->fail(LAUNCH_FAILED, "integer division by zero");
        block->fail(ILLEGAL_ADDRESS, "illegal access at " + describeAddress(info->si_addr));
    }
    if (previous[number].sa_flags & SA_SIGINFO) {
        previous[number].sa_sigaction(number, info, context);
    } else {
        sigaction(number, &previous[number], nullptr);  // The instruction runs again and meets the old action.
    }
}

void installHandlers() {
    for (const int number : {SIGSEGV, SIGFPE}) {
        sigaction(number, nullptr, &previous[number]);
        struct sigaction action = previous[number];
        action.sa_sigaction = onTrap;
        action.sa_flags |= SA_SIGINFO | SA_ONSTACK;
        sigaction(number, &action, nullptr);
    }
}

/// How the data that g++ passes to its sanitizers' handlers begins.
struct SourceLocation {
    const char* file;
    unsigned line;

    std::string text() const { return std::string(file) + ":" + std::to_string(line); }
};

}  // namespace

void catchTraps() {
    const stack_t stack{new char[SIGNAL_STACK_BYTES], 0, SIGNAL_STACK_BYTES};
    sigaltstack(&stack, nullptr);
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
}

extern "C" void __ubsan_handle_type_mismatch_v1_abort(void* data, void*) {
    Block::current()->fail(MISALIGNED_ADDRESS, "misaligned access at " + static_cast<SourceLocation*>(data)->text());
}

extern "C" void __ubsan_handle_out_of_bounds_abort(void* data, void*) {
    Block::current()->fail(ILLEGAL_ADDRESS, "index outside an array at " + static_cast<SourceLocation*>(data)->text());
}

}  // namespace emulator
