package sigmapi.engine.cuda;

import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static org.assertj.core.api.Assertions.assertThat;
import static sigmapi.engine.cuda.RawDevice.succeed;

import java.util.Arrays;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import org.junit.jupiter.api.Test;

/** The emulator gives CUDA's intrinsics their documented meaning. */
class EmulatorKernelTest extends OnRawDevice {
    private static final int POISON = 0x7F7F7F7F;

    @Test
    void passesStructsToEveryBlockOfAThreeDimensionalGrid() {
        int count = 2 * 3 * 4 * 33;
        CUdeviceptr out = device.allocate(4L * count);
        Pointer parameters = Pointer.to(Pointer.to(out), Pointer.to(new long[] {3, 7}));
        succeed(cuLaunchKernel(device.kernel("probeAffine"), 2, 3, 4, 33, 1, 1, 0, null, parameters, null));
        assertThat(device.download(out, count))
                .isEqualTo(IntStream.range(0, count).map(i -> 3 * i + 7).toArray());
    }

    @Test
    void shufflesAndVotesWithinEachWarp() {
        CUdeviceptr out = device.allocate(4 * 7 * 1024);
        succeed(device.launch("probeWarp", 1, 1024, 0, out, 0));
        int[] all = device.download(out, 7 * 1024);
        assertThat(rowOf(all, 0)).containsExactly(3, 1, 2, 0, 7, 1, 496);
        assertThat(rowOf(all, 37)).containsExactly(35, 36, 39, 35, 7, 2, 1520);
        assertThat(rowOf(all, 1023)).containsExactly(995, 1022, 1023, 1021, 7, 0, 32240);
    }

    private static int[] rowOf(int[] all, int thread) {
        return Arrays.copyOfRange(all, 7 * thread, 7 * thread + 7);
    }

    @Test
    void computesDotProductsBitCountsAndRoundingAsCudaDoes() {
        CUdeviceptr out = device.allocate(4 * 5);
        succeed(device.launch("probeArithmetic", 1, 1, 0, out, 0));
        assertThat(device.download(out, 5)).containsExactly(130, -1600, -4200, 32 + 41, 2 - 4);
    }

    @Test
    void barriersDoNotWaitForThreadsThatReturned() {
        CUdeviceptr out = device.allocate(4 * 50);
        succeed(device.launch("probeEarlyReturn", 1, 100, 400, out, 0));
        assertThat(device.download(out, 50))
                .isEqualTo(IntStream.range(0, 50).map(i -> 98 - 2 * i + 38).toArray());
    }

    @Test
    void theGridBarrierKeepsBlocksInStep() {
        CUdeviceptr out = device.upload(0, 1000, 2000);
        succeed(device.launchTogether("probeGridBarrier", 3, 70, out, 100));
        assertThat(device.download(out, 3)).containsExactly(1100, 2100, 100);
    }

    @Test
    void spinningThreadsLetOtherThreadsAndBlocksRun() {
        CUdeviceptr out = device.upload(0);
        succeed(device.launchTogether("probeSpin", 3, 40, out, 0));
        assertThat(device.download(out, 1)).containsExactly(120);
    }

    @Test
    void freshMemoryIsPoisoned() {
        assertThat(device.download(device.allocate(12), 3)).containsOnly(POISON);
        CUdeviceptr out = device.upload(new int[20]);
        succeed(device.launch("probeFreshShared", 10, 2, 4, out, 3));
        assertThat(device.download(out, 20)).containsOnly(POISON);
    }
}
