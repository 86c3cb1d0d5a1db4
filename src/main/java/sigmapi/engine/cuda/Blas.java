package sigmapi.engine.cuda;

import static jcuda.cudaDataType.CUDA_R_32I;
import static jcuda.cudaDataType.CUDA_R_8I;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32I;
import static jcuda.jcublas.cublasGemmAlgo.CUBLAS_GEMM_DEFAULT;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;

import jcuda.Pointer;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcublas.cublasStatus;
import org.jspecify.annotations.Nullable;
import sigmapi.model.DeviceException;

/** Matrix products by cuBLAS. Matrices here are row-major, which cuBLAS sees as their transposes. */
final class Blas {
    private static @Nullable Blas instance;

    /** Rows of numbers that start {@code stride} numbers apart. */
    record Matrix(Buffer data, int rows, int columns, int stride) {
        Matrix(Buffer data, int rows, int columns) {
            this(data, rows, columns, columns);
        }
    }

    private final cublasHandle handle = new cublasHandle();
    private final Pointer intOne = Pointer.to(new int[] {1});
    private final Pointer intZero = Pointer.to(new int[] {0});
    private final Pointer one = Pointer.to(new double[] {1});
    private final Pointer zero = Pointer.to(new double[] {0});

    private Blas() {
        check(JCublas2.cublasCreate(handle), "cublasCreate");
    }

    /** A handle takes long to make, so one lasts as long as the process. The context must be current. */
    static synchronized Blas get() {
        if (instance == null) {
            Natives.loadBlas();
            instance = new Blas();
        }
        return instance;
    }

    /** Queues a · bᵀ of bytes, exactly, in ints. */
    synchronized void bytesTimesTransposed(Matrix a, Matrix b, Buffer product) {
        int status = JCublas2.cublasGemmEx_new(
                handle,
                CUBLAS_OP_T,
                CUBLAS_OP_N,
                b.rows(),
                a.rows(),
                a.columns(),
                intOne,
                b.data().pointer(),
                CUDA_R_8I,
                b.stride(),
                a.data().pointer(),
                CUDA_R_8I,
                a.stride(),
                intZero,
                product.pointer(),
                CUDA_R_32I,
                b.rows(),
                CUBLAS_COMPUTE_32I,
                CUBLAS_GEMM_DEFAULT);
        check(status, "cublasGemmEx");
    }

    /** Queues a · bᵀ of doubles. */
    void timesTransposed(Matrix a, Matrix b, Buffer product) {
        multiply(a, b, CUBLAS_OP_T, b.rows(), product);
    }

    /** Queues a · b of doubles. */
    void times(Matrix a, Matrix b, Buffer product) {
        multiply(a, b, CUBLAS_OP_N, b.columns(), product);
    }

    private synchronized void multiply(Matrix a, Matrix b, int onB, int columns, Buffer product) {
        int status = JCublas2.cublasDgemm(
                handle,
                onB,
                CUBLAS_OP_N,
                columns,
                a.rows(),
                a.columns(),
                one,
                b.data().pointer(),
                b.stride(),
                a.data().pointer(),
                a.stride(),
                zero,
                product.pointer(),
                columns);
        check(status, "cublasDgemm");
    }

    private static void check(int status, String call) {
        if (status != cublasStatus.CUBLAS_STATUS_SUCCESS) {
            throw new DeviceException(call + " failed with " + cublasStatus.stringFor(status)
                    + ": check the card with nvidia-smi, or use the weights form or the cpu backend");
        }
    }
}
