#include "fibre.h"

asm(R"(
    .pushsection .text
    .globl switchStack
    .hidden switchStack
    .type switchStack, @function
switchStack:
    .irp register, rbp, rbx, r12, r13, r14, r15
    push %\register
    .endr
    mov %rsp, (%rdi)
    mov %rsi, %rsp
    .irp register, r15, r14, r13, r12, rbx, rbp
    pop %\register
    .endr
    ret
    .popsection
)");

namespace emulator {

void* Stack::prepare(void (*function)(), unsigned index) {
    constexpr unsigned SAVED_REGISTERS = 6, CACHE_LINE = 64, STAGGER = 5 * CACHE_LINE, PAGE = 4096;
    auto* top = reinterpret_cast<void**>(bytes_.data() + bytes_.size() - index * STAGGER % PAGE);
    *--top = nullptr;  // the function's return address, which also aligns its frame
    *--top = reinterpret_cast<void*>(function);
    return top - SAVED_REGISTERS;
}

}  // namespace emulator
