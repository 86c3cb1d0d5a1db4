package sigmapi.engine.cuda;

import static jcuda.cudaDataType.CUDA_R_32I;
import static jcuda.cudaDataType.CUDA_R_8I;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32I;
import static jcuda.jcublas.cublasGemmAlgo.CUBLAS_GEMM_DEFAULT;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_INVALID_VALUE;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_NOT_SUPPORTED;
import static org.assertj.core.api.Assertions.assertThat;
import static sigmapi.engine.cuda.RawDevice.succeed;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import org.junit.jupiter.api.Test;

/** The stand-in for cuBLAS multiplies column-major matrices and keeps to the real library's rules. */
class EmulatorBlasTest extends OnRawDevice {
    @Test
    void multipliesDoubles() {
        assertThat(doubleProduct(device, CUBLAS_OP_N, CUBLAS_OP_N)).containsExactly(47, 69, 63, 93);
        assertThat(doubleProduct(device, CUBLAS_OP_T, CUBLAS_OP_N)).containsExactly(35, 79, 47, 107);
        assertThat(doubleProduct(device, CUBLAS_OP_N, CUBLAS_OP_T)).containsExactly(53, 77, 61, 89);
    }

    @Test
    void multipliesBytes() {
        CUdeviceptr c = device.allocate(8);
        succeed(byteProduct(device, CUBLAS_OP_T, 4, 0, c));
        assertThat(device.download(c, 2)).containsExactly(14, -634);
    }

    @Test
    void refusesWhatTheRealLibraryRefuses() {
        CUdeviceptr c = device.allocate(8);
        assertCaught(byteProduct(device, CUBLAS_OP_N, 4, 0, c), CUBLAS_STATUS_NOT_SUPPORTED, "A transposed");
        assertCaught(byteProduct(device, CUBLAS_OP_T, 3, 0, c), CUBLAS_STATUS_NOT_SUPPORTED, "multiples of 4");
        assertCaught(byteProduct(device, CUBLAS_OP_T, 4, 1, c), CUBLAS_STATUS_NOT_SUPPORTED, "multiples of 4");
        assertCaught(byteProduct(device, CUBLAS_OP_T, 0, 0, c), CUBLAS_STATUS_INVALID_VALUE, "too small");
        assertCaught(byteProduct(device, CUBLAS_OP_T, 8, 0, c), CUBLAS_STATUS_INVALID_VALUE, "outside");
    }

    /** 2·op(A)·op(B) + 1, for the 2 × 2 matrices that hold 1 to 4 and 5 to 8. */
    static double[] doubleProduct(RawDevice device, int opA, int opB) {
        double[] result = {1, 1, 1, 1};
        CUdeviceptr a = device.upload(doubles(1, 2, 3, 4), 32);
        CUdeviceptr b = device.upload(doubles(5, 6, 7, 8), 32);
        CUdeviceptr c = device.upload(doubles(result), 32);
        cublasHandle handle = openHandle();
        succeed(JCublas2.cublasDgemm(handle, opA, opB, 2, 2, 2, doubles(2), a, 2, b, 2, doubles(1), c, 2));
        succeed(JCublas2.cublasDestroy(handle));
        succeed(JCudaDriver.cuMemcpyDtoH(doubles(result), c, 32));
        return result;
    }

    /** Multiplies (1, 2, 3) and (-128, -127, -84) by (1, 2, 3), and returns the status. */
    static int byteProduct(RawDevice device, int opA, int lda, int offset, CUdeviceptr c) {
        CUdeviceptr a = device.upload(Pointer.to(new byte[] {1, 2, 3, 9, -128, -127, -84, 9}), 8);
        Pointer one = Pointer.to(new int[] {1});
        Pointer zero = Pointer.to(new int[] {0});
        cublasHandle handle = openHandle();
        int status = JCublas2.cublasGemmEx_new(
                handle,
                opA,
                CUBLAS_OP_N,
                2,
                1,
                3,
                one,
                a.withByteOffset(offset),
                CUDA_R_8I,
                lda,
                a,
                CUDA_R_8I,
                4,
                zero,
                c,
                CUDA_R_32I,
                2,
                CUBLAS_COMPUTE_32I,
                CUBLAS_GEMM_DEFAULT);
        succeed(JCublas2.cublasDestroy(handle));
        return status;
    }

    private static cublasHandle openHandle() {
        Natives.loadBlas();
        cublasHandle handle = new cublasHandle();
        succeed(JCublas2.cublasCreate(handle));
        return handle;
    }

    private static Pointer doubles(double... values) {
        return Pointer.to(values);
    }
}
