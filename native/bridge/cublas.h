// The cuBLAS calls that sigmapi makes. The bridge forwards them and the emulator implements them.
#pragma once

extern "C" {
int cublasCreate_v2(void** handle);
int cublasDestroy_v2(void* handle);
int cublasDgemm_v2(void* handle, int transa, int transb, int m, int n, int k, const double* alpha, const double* a,
        int lda, const double* b, int ldb, const double* beta, double* c, int ldc);
int cublasGemmEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha, const void* a, int aType,
        int lda, const void* b, int bType, int ldb, const void* beta, void* c, int cType, int ldc, int computeType,
        int algorithm);
}
