// A stand-in for cuBLAS: plain column-major products that refuse what the real library refuses.
#include "../../bridge/cublas.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "../calls.h"
#include "../memory.h"

namespace {

enum BlasStatus { OK = 0, NOT_INITIALIZED = 1, INVALID_VALUE = 7, NOT_SUPPORTED = 15 };
constexpr int PLAIN = 0, TRANSPOSED = 1;
constexpr int TYPE_INT8 = 3, TYPE_INT32 = 10, COMPUTE_INT32 = 72;

auto& handles = *new std::set<void*>;

BlasStatus refuse(BlasStatus status, const char* call, const char* reason) {
    emulator::violation(emulator::INVALID_VALUE, "%s: %s", call, reason);
    return status;
}

template <typename Body> int blasCall(const char* function, void* handle, Body body) {
    const emulator::Call call(function);
    if (call.injected()) return call.injected();
    return handles.count(handle) ? body() : refuse(NOT_INITIALIZED, function, "the handle is not open");
}

/// A matrix of rows x columns after any transposition.
template <typename T> struct Matrix {
    T* data;
    int rows, columns, leading;
    bool transposed;

    bool check(const char* call) const {
        const int64_t height = transposed ? columns : rows, width = transposed ? rows : columns;
        if (height < 0 || width < 0 || leading < std::max<int64_t>(1, height)) {
            refuse(INVALID_VALUE, call, "a size is negative or a leading dimension is too small");
            return false;
        }
        return height == 0 || width == 0 ||
               emulator::checkRange(call, data, ((width - 1) * leading + height) * sizeof(T));
    }

    T& at(int64_t row, int64_t column) const {
        return transposed ? data[row * leading + column] : data[column * leading + row];
    }
};

/// Adds a times one column of b to the sums, walking a in the order it is stored.
template <typename In, typename Out>
void addColumn(const Matrix<const In>& a, const Matrix<const In>& b, int column, std::vector<Out>& sums) {
    std::vector<In> factors(b.rows);
    for (int k = 0; k < b.rows; k++) factors[k] = b.at(k, column);
    if (a.transposed) {
        for (int i = 0; i < a.rows; i++) {
            Out sum = 0;
            for (int k = 0; k < a.columns; k++) sum += a.at(i, k) * factors[k];
            sums[i] = sum;
        }
    } else {
        for (int k = 0; k < a.columns; k++) {
            for (int i = 0; i < a.rows; i++) sums[i] += a.at(i, k) * factors[k];
        }
    }
}

template <typename In, typename Out>
BlasStatus multiply(const char* call, Out alpha, Matrix<const In> a, Matrix<const In> b, Out beta, Matrix<Out> c) {
    if (!a.check(call) || !b.check(call) || !c.check(call)) return INVALID_VALUE;
    for (int column = 0; column < c.columns; column++) {
        std::vector<Out> sums(c.rows);
        addColumn(a, b, column, sums);
        for (int i = 0; i < c.rows; i++) c.at(i, column) = alpha * sums[i] + (beta == 0 ? 0 : beta * c.at(i, column));
    }
    return OK;
}

bool aligned(const void* address, size_t bytes) { return reinterpret_cast<uintptr_t>(address) % bytes == 0; }

}  // namespace

int cublasCreate_v2(void** handle) {
    const emulator::Call call(__func__);
    if (!call.injected()) handles.insert(*handle = new char);
    return call.injected();
}

int cublasDestroy_v2(void* handle) {
    return blasCall(__func__, handle, [&] {
        handles.erase(handle);
        return OK;
    });
}

int cublasDgemm_v2(void* handle, int transa, int transb, int m, int n, int k, const double* alpha, const double* a,
        int lda, const double* b, int ldb, const double* beta, double* c, int ldc) {
    const char* call = __func__;
    return blasCall(call, handle, [&] {
        if (!aligned(a, 8) || !aligned(b, 8) || !aligned(c, 8)) return refuse(INVALID_VALUE, call, "misaligned matrix");
        return multiply<double, double>(call, *alpha, {a, m, k, lda, transa != PLAIN}, {b, k, n, ldb, transb != PLAIN},
                *beta, {c, m, n, ldc, false});
    });
}

int cublasGemmEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha, const void* a, int aType,
        int lda, const void* b, int bType, int ldb, const void* beta, void* c, int cType, int ldc, int computeType,
        int) {
    const char* call = __func__;
    return blasCall(call, handle, [&] {
        if (aType != TYPE_INT8 || bType != TYPE_INT8 || cType != TYPE_INT32 || computeType != COMPUTE_INT32) {
            return refuse(NOT_SUPPORTED, call, "the emulator multiplies only int8 by int8 into int32");
        }
        if (transa != TRANSPOSED || transb != PLAIN) {
            return refuse(NOT_SUPPORTED, call, "int8 products need A transposed and B plain");
        }
        if (lda % 4 || ldb % 4 || !aligned(a, 4) || !aligned(b, 4) || !aligned(c, 4)) {
            return refuse(NOT_SUPPORTED, call, "int8 products need lda, ldb and the addresses in multiples of 4");
        }
        // Unsigned sums wrap as the GPU's do.
        return multiply<int8_t, uint32_t>(call, *static_cast<const uint32_t*>(alpha),
                {static_cast<const int8_t*>(a), m, k, lda, true}, {static_cast<const int8_t*>(b), k, n, ldb, false},
                *static_cast<const uint32_t*>(beta), {static_cast<uint32_t*>(c), m, n, ldc, false});
    });
}
