package sigmapi.engine.cuda;

import static sigmapi.engine.cuda.Driver.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import org.jspecify.annotations.Nullable;
import sigmapi.model.DeviceException;
import sigmapi.model.NoRoomException;

/** The first card, with its context and kernels. They take long to set up, so they last as long as the process. */
final class Gpu {
    private static @Nullable Gpu instance;

    private final Card card;
    private final CUcontext context = new CUcontext();
    private final Map<String, CUmodule> modules = new HashMap<>();
    private final Map<String, Kernel> kernels = new HashMap<>();

    private Gpu(CUdevice device) {
        card = Card.describe(device);
        check(JCudaDriver.cuDevicePrimaryCtxRetain(context, device), "cuDevicePrimaryCtxRetain");
    }

    /** The card, made current on this thread. Throws a {@link DeviceException} or a {@link LinkageError}. */
    static synchronized Gpu get() {
        if (instance == null) {
            instance = new Gpu(Driver.devices().get(0));
        }
        return instance.enter();
    }

    /** A context is current for one thread, so every way into the backend starts here. */
    Gpu enter() {
        check(JCudaDriver.cuCtxSetCurrent(context), "cuCtxSetCurrent");
        return this;
    }

    /** The same for cleaning up, which must go on whatever has failed. */
    void enterQuietly() {
        JCudaDriver.cuCtxSetCurrent(context);
    }

    Card card() {
        return card;
    }

    /** A kernel of {@code kernels/FILE.cu}. */
    synchronized Kernel kernel(String file, String name) {
        return kernels.computeIfAbsent(name, unused -> {
            CUfunction function = new CUfunction();
            CUmodule module = modules.computeIfAbsent(file, this::load);
            check(JCudaDriver.cuModuleGetFunction(function, module, name), "cuModuleGetFunction");
            return new Kernel(function, name, card);
        });
    }

    long freeBytes() {
        long[] free = new long[1];
        check(JCudaDriver.cuMemGetInfo(free, new long[1]), "cuMemGetInfo");
        return free[0];
    }

    /** Refuses unless {@code bytes} fit, where {@code held} of them are allocated already. */
    void require(String what, double bytes, long held, String remedy) {
        long free = freeBytes() + held;
        if (bytes > free) {
            throw new NoRoomException(what, bytes, "GPU memory", free, remedy);
        }
    }

    void synchronize() {
        check(JCudaDriver.cuCtxSynchronize(), "cuCtxSynchronize");
    }

    private CUmodule load(String file) {
        try (InputStream fatbin = Gpu.class.getResourceAsStream(file + ".fatbin")) {
            if (fatbin == null && !card.isEmulator()) {
                throw new DeviceException("this jar has no kernels, because nvcc was not found when it was built: "
                        + "install the CUDA toolkit, put nvcc on PATH and run mvn package again");
            }
            CUmodule module = new CUmodule();
            byte[] image = fatbin == null ? new byte[1] : fatbin.readAllBytes();
            check(JCudaDriver.cuModuleLoadData(module, image), "cuModuleLoadData");
            return module;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
