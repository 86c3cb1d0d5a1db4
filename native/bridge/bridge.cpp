// JCublas links libcublas.so.12. On a host with only CUDA 13 this library takes that name and forwards the calls
// that sigmapi makes, whose signatures are the same in both versions. Binding is lazy, so the rest may be absent.
#include "cublas.h"

#include <dlfcn.h>

namespace {

constexpr int STATUS_NOT_INITIALIZED = 1;

template <typename... Arguments> int forward(const char* name, Arguments... arguments) {
    void* library = dlopen("libcublas.so.13", RTLD_LAZY | RTLD_NOLOAD);
    if (!library) return STATUS_NOT_INITIALIZED;
    const auto call = reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
    dlclose(library);  // It stays loaded, as a dependency of this library.
    return call ? call(arguments...) : STATUS_NOT_INITIALIZED;
}

}  // namespace

int cublasCreate_v2(void** handle) { return forward(__func__, handle); }

int cublasDestroy_v2(void* handle) { return forward(__func__, handle); }

int cublasDgemm_v2(void* handle, int transa, int transb, int m, int n, int k, const double* alpha, const double* a,
        int lda, const double* b, int ldb, const double* beta, double* c, int ldc) {
    return forward(__func__, handle, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

int cublasGemmEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha, const void* a, int aType,
        int lda, const void* b, int bType, int ldb, const void* beta, void* c, int cType, int ldc, int computeType,
        int algorithm) {
    return forward(__func__, handle, transa, transb, m, n, k, alpha, a, aType, lda, b, bType, ldb, beta, c, cType, ldc,
            computeType, algorithm);
}
