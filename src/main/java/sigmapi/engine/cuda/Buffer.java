package sigmapi.engine.cuda;

import static sigmapi.engine.cuda.Driver.check;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;

/** Some bytes of device memory. An {@link Arena} owns them. */
record Buffer(CUdeviceptr pointer, long address, long bytes) {
    /** A null pointer. */
    static final Buffer NONE = new Buffer(new CUdeviceptr(), 0, 0);

    /** The part from a byte on. */
    Buffer from(long offset) {
        return new Buffer(pointer.withByteOffset(offset), address + offset, bytes - offset);
    }

    /** The part up to a byte. */
    Buffer first(long length) {
        return new Buffer(pointer, address, length);
    }

    Buffer zero() {
        if (bytes > 0) {
            check(JCudaDriver.cuMemsetD8(pointer, (byte) 0, bytes), "cuMemsetD8");
        }
        return this;
    }

    Buffer write(Pointer source, long length) {
        if (length > 0) {
            check(JCudaDriver.cuMemcpyHtoD(pointer, source, length), "cuMemcpyHtoD");
        }
        return this;
    }

    /** Waits for all queued work, so this is where a kernel's failure shows. */
    void read(Pointer target, long length) {
        if (length > 0) {
            // JCuda pins the array during the copy, which holds up the garbage collector, so the wait comes first.
            check(JCudaDriver.cuCtxSynchronize(), "cuCtxSynchronize");
            check(JCudaDriver.cuMemcpyDtoH(target, pointer, length), "cuMemcpyDtoH");
        }
    }

    void copyFrom(Buffer source) {
        check(JCudaDriver.cuMemcpyDtoD(pointer, source.pointer, source.bytes), "cuMemcpyDtoD");
    }

    int[] readInts(int count) {
        int[] values = new int[count];
        read(Pointer.to(values), (long) count * Integer.BYTES);
        return values;
    }

    long[] readLongs(int count) {
        long[] values = new long[count];
        read(Pointer.to(values), (long) count * Long.BYTES);
        return values;
    }

    double[] readDoubles(int count) {
        double[] values = new double[count];
        read(Pointer.to(values), (long) count * Double.BYTES);
        return values;
    }
}
