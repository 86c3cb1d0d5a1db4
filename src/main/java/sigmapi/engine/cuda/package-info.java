/**
 * The CUDA backend: the host's side of the kernels in {@code kernels/}, through JCuda and JCublas. Start with {@link
 * sigmapi.engine.cuda.CudaProvider}.
 */
package sigmapi.engine.cuda;
