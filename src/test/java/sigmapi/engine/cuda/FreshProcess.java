package sigmapi.engine.cuda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import jcuda.driver.CUdeviceptr;

/** Runs a task in a JVM of its own, since libraries load, and the emulator reads its environment, once a process. */
final class FreshProcess {
    enum Task {
        ALLOCATE,
        LEAK,
        MULTIPLY
    }

    record Outcome(int status, String output) {}

    private FreshProcess() {}

    static Outcome run(Task task, Path temporaryFolder, Map<String, String> environment)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporaryFolder,
                "-cp",
                System.getProperty("java.class.path"),
                FreshProcess.class.getName(),
                task.name());
        builder.environment().putAll(environment);
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), output.strip());
    }

    public static void main(String[] arguments) {
        try {
            perform(Task.valueOf(arguments[0]));
        } catch (LinkageError e) {
            System.out.println(e.getMessage());
            System.exit(2);
        }
    }

    private static void perform(Task task) {
        if (task == Task.LEAK) {
            new RawDevice().allocate(100);
            return;
        }
        try (RawDevice device = new RawDevice()) {
            CUdeviceptr c = device.allocate(100);
            if (task == Task.MULTIPLY) {
                RawDevice.succeed(EmulatorBlasTest.byteProduct(device, CUBLAS_OP_T, 4, 0, c));
                double[] doubles = EmulatorBlasTest.doubleProduct(device, CUBLAS_OP_N, CUBLAS_OP_N);
                System.out.println(Arrays.toString(device.download(c, 2)) + Arrays.toString(doubles));
            }
        }
    }
}
