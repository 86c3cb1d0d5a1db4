package sigmapi.engine.cuda;

import static jcuda.driver.CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_ERROR_LAUNCH_FAILED;
import static jcuda.driver.CUresult.CUDA_ERROR_MISALIGNED_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuFuncSetAttribute;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemGetInfo;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sigmapi.engine.cuda.RawDevice.succeed;

import java.util.concurrent.CompletableFuture;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction_attribute;
import jcuda.driver.JCudaDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The emulator catches each misuse of the device, and fails calls on demand. */
class EmulatorGuardTest extends OnRawDevice {
    @ParameterizedTest
    @CsvSource({
        "probeWrite, 5, wrote just outside an allocation of 20 bytes",
        "probeWrite, -1, wrote just outside an allocation of 20 bytes",
        "probeWrite, 8, offset 32 of an allocation of 20 bytes",
        "probeWrite, -5000, offset -20000 of an allocation of 20 bytes",
        "probeWriteDynamicShared, 4, illegal access",
        "probeFreshShared, 4, index outside an array at src/test/cuda/emulator_probes.cu:"
    })
    void catchesAKernelThatStraysAndThenCarriesOn(String kernel, int index, String message) {
        CUdeviceptr out = device.allocate(20);
        assertCaught(device.launch(kernel, 1, 1, 16, out, index), CUDA_ERROR_ILLEGAL_ADDRESS, message);
        succeed(device.launch(kernel, 1, 1, 16, out, 3));
    }

    @Test
    void catchesAMisalignedVector() {
        CUdeviceptr out = device.allocate(64);
        succeed(device.launch("probeMisaligned", 1, 1, 0, out, 4));
        assertCaught(device.launch("probeMisaligned", 1, 1, 0, out, 2), CUDA_ERROR_MISALIGNED_ADDRESS, "misaligned");
    }

    @Test
    void catchesCopiesAndFillsThatOverrun() {
        CUdeviceptr small = device.allocate(20);
        CUdeviceptr large = device.allocate(40);
        Pointer host = Pointer.to(new byte[40]);
        assertCaught(cuMemcpyHtoD(small, host, 21), CUDA_ERROR_INVALID_VALUE, "21 bytes at offset 0");
        assertCaught(cuMemcpyDtoH(host, small.withByteOffset(1), 20), CUDA_ERROR_INVALID_VALUE, "20 bytes at offset 1");
        assertCaught(cuMemcpyDtoD(small, large, 21), CUDA_ERROR_INVALID_VALUE, "outside");
        assertCaught(cuMemcpyDtoD(large, small, 21), CUDA_ERROR_INVALID_VALUE, "outside");
        assertCaught(cuMemcpyDtoD(large, large.withByteOffset(4), 5), CUDA_ERROR_INVALID_VALUE, "overlapping");
        assertCaught(cuMemsetD8(small, (byte) 0, 21), CUDA_ERROR_INVALID_VALUE, "outside");
    }

    @Test
    void catchesUseOfFreedMemoryAndASecondFree() {
        CUdeviceptr pointer = new CUdeviceptr();
        long before = emulator.liveAllocations();
        succeed(cuMemAlloc(pointer, 8));
        assertThat(emulator.liveAllocations()).isEqualTo(before + 1);
        succeed(cuMemFree(pointer));
        assertCaught(cuMemsetD8(pointer, (byte) 0, 1), CUDA_ERROR_INVALID_VALUE, "outside");
        assertCaught(cuMemFree(pointer), CUDA_ERROR_INVALID_VALUE, "already free");
    }

    @Test
    void catchesBarriersThatCanNeverComplete() {
        CUdeviceptr out = device.allocate(4);
        assertCaught(device.launch("probeDivergence", 1, 32, 0, out, 5), CUDA_ERROR_LAUNCH_FAILED, "deadlock");
        assertCaught(
                device.launchTogether("probeLonelyGridBarrier", 3, 8, out, 1), CUDA_ERROR_LAUNCH_FAILED, "deadlock");
        assertCaught(
                device.launch("probeLonelyGridBarrier", 2, 8, 0, out, -1), CUDA_ERROR_LAUNCH_FAILED, "cooperative");
    }

    @Test
    void refusesLaunchesThatACardWouldRefuse() {
        CUdeviceptr out = device.allocate(4);
        assertCaught(device.launch("probeWrite", 0, 1, 0, out, 0), CUDA_ERROR_INVALID_VALUE, "grid of 0");
        assertCaught(device.launch("probeAffine", 1, 65, 0, out, 0), CUDA_ERROR_INVALID_VALUE, "1 to 64 threads");
        assertCaught(
                device.launchTogether("probeWrite", 4, 1, out, 0), CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, "blocks");
    }

    @Test
    void largeSharedMemoryMustBeAskedFor() {
        CUdeviceptr out = device.allocate(4);
        int bytes = 96 << 10;
        String kernel = "probeWriteDynamicShared";
        assertCaught(device.launch(kernel, 1, 1, bytes, out, 0), CUDA_ERROR_INVALID_VALUE, "shared memory");
        succeed(cuFuncSetAttribute(
                device.kernel(kernel), CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes));
        succeed(device.launch(kernel, 1, 1, bytes, out, bytes / 4 - 1));
    }

    @Test
    void aContextIsCurrentOnOneThreadOnly() {
        int status = CompletableFuture.supplyAsync(JCudaDriver::cuCtxSynchronize, task -> new Thread(task).start())
                .join();
        assertCaught(status, CUDA_ERROR_INVALID_CONTEXT, "no live context");
    }

    @Test
    void runsOutOfMemoryAtTheSetSize() {
        emulator.setMemory(emulator.usedBytes() + 1000);
        device.allocate(600);
        long[] free = new long[1];
        succeed(cuMemGetInfo(free, new long[1]));
        assertThat(free).containsExactly(400);
        assertThat(cuMemAlloc(new CUdeviceptr(), 401)).isEqualTo(CUDA_ERROR_OUT_OF_MEMORY);
    }

    @Test
    void failsTheChosenCallOnce() {
        long before = emulator.calls("cuMemAlloc");
        emulator.fail("cuMemAlloc", 2);
        device.allocate(4);
        succeed(cuCtxSynchronize());
        assertThat(emulator.failurePending()).isTrue();
        assertThat(cuMemAlloc(new CUdeviceptr(), 4)).isEqualTo(CUDA_ERROR_OUT_OF_MEMORY);
        assertThat(emulator.failurePending()).isFalse();
        device.allocate(4);
        assertThat(emulator.calls("cuMemAlloc")).isEqualTo(before + 3);
    }

    @Test
    void failsACallOfAnyKindWithTheChosenStatus() {
        emulator.fail(Emulator.ANY, 2, CUDA_ERROR_ILLEGAL_ADDRESS);
        device.allocate(4);
        assertThat(cuCtxSynchronize()).isEqualTo(CUDA_ERROR_ILLEGAL_ADDRESS);
    }

    @Test
    void aMisspeltCallIsNotSilentlyIgnored() {
        assertThatThrownBy(() -> emulator.fail("cuMalloc", 1)).hasMessageContaining("cannot fail");
    }
}
