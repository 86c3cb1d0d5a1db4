package sigmapi.engine.cuda;

import java.util.ArrayList;
import java.util.List;
import jcuda.driver.CUdevice;
import jcuda.driver.CUresult;
import jcuda.driver.JCudaDriver;
import sigmapi.model.DeviceException;

/** Starts the CUDA driver, and turns its status codes into advice. */
final class Driver {
    private Driver() {}

    /** Starts the driver and lists its devices, of which there is at least one. */
    static List<CUdevice> devices() {
        Natives.loadDriver();
        check(JCudaDriver.cuInit(0), "cuInit");
        int[] count = new int[1];
        check(JCudaDriver.cuDeviceGetCount(count), "cuDeviceGetCount");
        check(count[0] > 0 ? CUresult.CUDA_SUCCESS : CUresult.CUDA_ERROR_NO_DEVICE, "cuDeviceGetCount");
        List<CUdevice> devices = new ArrayList<>();
        for (int ordinal = 0; ordinal < count[0]; ordinal++) {
            devices.add(new CUdevice());
            check(JCudaDriver.cuDeviceGet(devices.get(ordinal), ordinal), "cuDeviceGet");
        }
        return devices;
    }

    /** JCuda's own exceptions are a switch for the whole JVM, which a library must leave alone. */
    static void check(int status, String call) {
        if (status != CUresult.CUDA_SUCCESS) {
            throw new DeviceException(call + " failed with " + CUresult.stringFor(status) + ": " + advice(status));
        }
    }

    private static String advice(int status) {
        return switch (status) {
            case CUresult.CUDA_ERROR_NO_DEVICE ->
                "the driver shows no card, so check nvidia-smi and CUDA_VISIBLE_DEVICES";
            case CUresult.CUDA_ERROR_NO_BINARY_FOR_GPU ->
                "the kernels were built for newer cards, so rebuild with -Dcuda.archs set to this card's capability";
            case CUresult.CUDA_ERROR_UNSUPPORTED_PTX_VERSION, CUresult.CUDA_ERROR_INVALID_IMAGE ->
                "the driver is older than the nvcc that built the kernels, so update it or rebuild with an older nvcc";
            case CUresult.CUDA_ERROR_OUT_OF_MEMORY -> "the card is full, so see with nvidia-smi what else is using it";
            default -> "check the card with nvidia-smi, or use the cpu backend";
        };
    }
}
