package sigmapi.engine.cuda;

import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRelease;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernel;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;

/** The emulated device through bare JCuda, so that its tests do not depend on the backend that it is there to test. */
final class RawDevice implements AutoCloseable {
    private final CUdevice device = new CUdevice();
    private final CUmodule module = new CUmodule();
    private final List<CUdeviceptr> allocations = new ArrayList<>();

    RawDevice() {
        Natives.loadDriver();
        CUcontext context = new CUcontext();
        succeed(cuInit(0));
        succeed(cuDeviceGet(device, 0));
        succeed(cuDevicePrimaryCtxRetain(context, device));
        succeed(cuCtxSetCurrent(context));
        succeed(cuModuleLoadData(module, new byte[1]));
    }

    static void succeed(int status) {
        assertThat(status).as("status").isZero();
    }

    CUdeviceptr allocate(long bytes) {
        CUdeviceptr pointer = new CUdeviceptr();
        succeed(cuMemAlloc(pointer, bytes));
        allocations.add(pointer);
        return pointer;
    }

    CUdeviceptr upload(Pointer host, long bytes) {
        CUdeviceptr pointer = allocate(bytes);
        succeed(cuMemcpyHtoD(pointer, host, bytes));
        return pointer;
    }

    CUdeviceptr upload(int... values) {
        return upload(Pointer.to(values), (long) values.length * Integer.BYTES);
    }

    int[] download(CUdeviceptr pointer, int count) {
        int[] values = new int[count];
        succeed(cuMemcpyDtoH(Pointer.to(values), pointer, (long) count * Integer.BYTES));
        return values;
    }

    CUfunction kernel(String name) {
        CUfunction function = new CUfunction();
        succeed(cuModuleGetFunction(function, module, name));
        return function;
    }

    /** Launches a kernel of emulator_probes.cu and returns the status. */
    int launch(String name, int blocks, int threads, int sharedBytes, CUdeviceptr out, int argument) {
        return cuLaunchKernel(
                kernel(name), blocks, 1, 1, threads, 1, 1, sharedBytes, null, parameters(out, argument), null);
    }

    int launchTogether(String name, int blocks, int threads, CUdeviceptr out, int argument) {
        return cuLaunchCooperativeKernel(kernel(name), blocks, 1, 1, threads, 1, 1, 0, null, parameters(out, argument));
    }

    private static Pointer parameters(CUdeviceptr out, int argument) {
        return Pointer.to(Pointer.to(out), Pointer.to(new int[] {argument}));
    }

    @Override
    public void close() {
        allocations.forEach(pointer -> succeed(cuMemFree(pointer)));
        succeed(cuDevicePrimaryCtxRelease(device));
    }
}
