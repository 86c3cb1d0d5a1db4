package sigmapi.engine.cuda;

import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static sigmapi.engine.cuda.Driver.check;

import jcuda.Pointer;
import jcuda.driver.CUfunction;
import jcuda.driver.JCudaDriver;

/** A kernel, and the ways to queue it. Arguments are whatever {@link Layout#of} takes. */
final class Kernel {
    static final int WARP = 32;
    static final int MAX_THREADS = 1024;
    static final int MAX_GRID_Y = 65_535;
    static final int LOOP_THREADS = 256;

    private static final int LOOP_BLOCKS_PER_MULTIPROCESSOR = 16;

    /** A grid of x by y blocks, each with some threads and some dynamic shared memory. */
    record Shape(int x, int y, int threads, int sharedBytes) {}

    private final CUfunction function;
    private final String name;
    private final Card card;
    private int sharedAllowed;

    Kernel(CUfunction function, String name, Card card) {
        this.function = function;
        this.name = name;
        this.card = card;
    }

    static long ceilDiv(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    static long roundUp(long value, long multiple) {
        return ceilDiv(value, multiple) * multiple;
    }

    /** Queues a kernel whose threads stride over {@code items} along x, once for each of {@code rows} along y. */
    void loop(long items, int rows, Object... arguments) {
        long enough = ceilDiv((long) card.multiprocessors() * LOOP_BLOCKS_PER_MULTIPROCESSOR, rows);
        int blocks = (int) Math.max(1, Math.min(enough, ceilDiv(items, LOOP_THREADS)));
        launch(new Shape(blocks, rows, LOOP_THREADS, 0), arguments);
    }

    void launch(Shape shape, Object... arguments) {
        int shared = allow(shape.sharedBytes());
        check(
                JCudaDriver.cuLaunchKernel(
                        function, shape.x(), shape.y(), 1, shape.threads(), 1, 1, shared, null, pack(arguments), null),
                "the launch of " + name);
    }

    /** Queues a kernel whose blocks wait for each other. One block a multiprocessor always fits. */
    void launchTogether(Shape shape, Object... arguments) {
        int shared = allow(shape.sharedBytes());
        check(
                JCudaDriver.cuLaunchCooperativeKernel(
                        function, shape.x(), shape.y(), 1, shape.threads(), 1, 1, shared, null, pack(arguments)),
                "the launch of " + name);
    }

    private synchronized int allow(int sharedBytes) {
        if (sharedBytes > sharedAllowed) {
            check(
                    JCudaDriver.cuFuncSetAttribute(
                            function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, sharedBytes),
                    "cuFuncSetAttribute");
            sharedAllowed = sharedBytes;
        }
        return sharedBytes;
    }

    private static Pointer pack(Object... arguments) {
        Pointer[] pointers = new Pointer[arguments.length];
        for (int i = 0; i < pointers.length; i++) {
            pointers[i] = Pointer.to(Layout.of(arguments[i]));
        }
        return Pointer.to(pointers);
    }
}
