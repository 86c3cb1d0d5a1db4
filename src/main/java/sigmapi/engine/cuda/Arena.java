package sigmapi.engine.cuda;

import static sigmapi.engine.cuda.Driver.check;

import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUresult;
import jcuda.driver.JCudaDriver;
import sigmapi.model.NoRoomException;
import sigmapi.model.Patterns;

/** The one owner of some device buffers. Closing it frees them all, and closing it twice is harmless. */
final class Arena implements AutoCloseable {
    private final Gpu gpu;
    private final List<Buffer> buffers = new ArrayList<>();
    private boolean closed;

    Arena(Gpu gpu) {
        this.gpu = gpu;
    }

    /** The card, made current on this thread, as long as the buffers are there. */
    Gpu enter() {
        if (closed) {
            throw new IllegalStateException("the network's device memory has been freed");
        }
        return gpu.enter();
    }

    Gpu gpu() {
        return gpu;
    }

    Buffer allocate(long bytes) {
        Address pointer = new Address();
        int status = JCudaDriver.cuMemAlloc(pointer, Math.max(1, bytes));
        if (status == CUresult.CUDA_ERROR_OUT_OF_MEMORY) {
            throw new NoRoomException(
                    "the network's next part",
                    (double) bytes,
                    "GPU memory in one piece",
                    gpu.freeBytes(),
                    "use a smaller network or a larger card");
        }
        check(status, "cuMemAlloc");
        Buffer buffer = new Buffer(pointer, pointer.value(), bytes);
        buffers.add(buffer);
        return buffer;
    }

    Buffer zeros(long bytes) {
        return allocate(bytes).zero();
    }

    Buffer copyOf(long[] values) {
        return copyOf(Pointer.to(values), (long) values.length * Long.BYTES);
    }

    Buffer copyOf(double[] values) {
        return copyOf(Pointer.to(values), (long) values.length * Double.BYTES);
    }

    Buffer copyOf(Patterns patterns) {
        long[] words = new long[patterns.count() * patterns.stride()];
        patterns.words().get(words);
        return copyOf(words);
    }

    Buffer copyOf(Pointer source, long bytes) {
        return allocate(bytes).write(source, bytes);
    }

    void free(Buffer buffer) {
        buffers.remove(buffer);
        check(JCudaDriver.cuMemFree(buffer.pointer()), "cuMemFree");
    }

    long bytes() {
        return buffers.stream().mapToLong(Buffer::bytes).sum();
    }

    /** After a device failure the driver refuses these calls too, and the first failure is the one to report. */
    @Override
    public synchronized void close() {
        closed = true;
        gpu.enterQuietly();
        buffers.forEach(buffer -> JCudaDriver.cuMemFree(buffer.pointer()));
        buffers.clear();
    }

    /** Structs need an address as a number, which JCuda only shows to subclasses. */
    private static final class Address extends CUdeviceptr {
        long value() {
            return getNativePointer();
        }
    }
}
