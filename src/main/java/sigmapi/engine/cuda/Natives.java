package sigmapi.engine.cuda;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jcuda.JCudaVersion;
import jcuda.LibUtils;
import jcuda.driver.JCudaDriver;
import jcuda.jcublas.JCublas2;

/**
 * Loads JCuda's native libraries. Call the matching method before touching {@code JCudaDriver} or {@code JCublas2}:
 * left alone, they unpack to a fixed name in the shared temporary folder, where JVMs that start together overwrite
 * each other's copy and another user could plant one.
 */
final class Natives {
    private static final String TEMPORARY_FOLDER = "java.io.tmpdir";
    private static final String BRIDGE = "cublas-bridge.so";
    private static final String OS = System.getProperty("os.name");
    private static final boolean WINDOWS = OS.startsWith("Windows");

    /** Any of these means that a Linux driver may be present: as a module, in a container or under WSL. */
    static final List<String> DRIVER_TRACES =
            List.of("/dev/nvidiactl", "/proc/driver/nvidia", "/dev/dxg", "/usr/bin/nvidia-smi");

    private static boolean driverLoaded;
    private static boolean blasLoaded;

    private Natives() {}

    /**
     * Makes {@code JCudaDriver} usable.
     *
     * @throws LinkageError with the cause and the remedy
     */
    static synchronized void loadDriver() {
        if (driverLoaded) {
            return;
        }
        String architecture = System.getProperty("os.arch");
        if (!(WINDOWS || OS.equals("Linux")) || !List.of("amd64", "x86_64").contains(architecture)) {
            throw new UnsatisfiedLinkError("JCuda runs on x86-64 Linux and Windows, not on " + architecture + " " + OS);
        }
        if (!driverMayBePresent()) {
            throw new UnsatisfiedLinkError("no NVIDIA driver is installed; on a machine with an NVIDIA card, get one"
                    + " from https://www.nvidia.com/drivers");
        }
        try (PrivateFolder folder = new PrivateFolder()) {
            System.load(folder.unpackBinding("JCudaDriver"));
            folder.initialise(JCudaDriver.class);
        } catch (UnsatisfiedLinkError e) {
            throw failure("the NVIDIA driver's library did not load", e, "reinstall the driver");
        }
        driverLoaded = true;
    }

    /**
     * Makes {@code JCublas2} usable, with cuBLAS 12 or, failing that, cuBLAS 13.
     *
     * @throws LinkageError with the cause and the remedy
     */
    static synchronized void loadBlas() {
        if (blasLoaded) {
            return;
        }
        loadDriver();
        try (PrivateFolder folder = new PrivateFolder()) {
            String binding = folder.unpackBinding("JCublas2");
            try {
                loadWithToolkit(binding, "libcublas.so.12");
            } catch (UnsatisfiedLinkError noVersion12) {
                if (!canBridge() || !lacks(noVersion12, "libcublas.so.12")) {
                    throw noVersion12;
                }
                loadWithToolkit(folder.unpack(BRIDGE, BRIDGE), "libcublas.so.13");
                System.load(binding);
            }
            folder.initialise(JCublas2.class);
        } catch (UnsatisfiedLinkError e) {
            String toolkit = canBridge() ? "12 or 13" : "12";
            String remedy = WINDOWS ? "put its bin folder on PATH" : "set CUDA_HOME to its folder";
            throw failure("cuBLAS did not load", e, "install the CUDA toolkit " + toolkit + ", or " + remedy);
        }
        blasLoaded = true;
    }

    private static boolean driverMayBePresent() {
        List<File> traces = new ArrayList<>();
        for (String trace : DRIVER_TRACES) {
            traces.add(new File(trace));
        }
        for (String folder : variable(WINDOWS ? "PATH" : "LD_LIBRARY_PATH").split(File.pathSeparator, -1)) {
            traces.add(new File(folder, WINDOWS ? "nvcuda.dll" : "libcuda.so.1"));
        }
        for (File trace : traces) {
            if (trace.exists()) {
                return true;
            }
        }
        return false;
    }

    private static boolean canBridge() {
        return !WINDOWS && Natives.class.getResource(BRIDGE) != null;
    }

    /** Loads a library, looking in the toolkit's folders for its dependency if the system's loader does not find it. */
    private static void loadWithToolkit(String library, String dependency) {
        try {
            System.load(library);
        } catch (UnsatisfiedLinkError e) {
            Path found = toolkitFolders().stream()
                    .map(folder -> folder.resolve(dependency))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow(() -> e);
            System.load(found.toAbsolutePath().toString());
            System.load(library);
        }
    }

    private static List<Path> toolkitFolders() {
        List<Path> folders = new ArrayList<>();
        for (String root : List.of(variable("CUDA_HOME"), variable("CONDA_PREFIX"), "/usr/local/cuda", "/opt/cuda")) {
            if (!root.isEmpty()) {
                folders.add(Path.of(root, "lib64"));
                folders.add(Path.of(root, "lib"));
            }
        }
        return folders;
    }

    private static String variable(String name) {
        return Objects.requireNonNullElse(System.getenv(name), "");
    }

    private static boolean lacks(UnsatisfiedLinkError error, String library) {
        return String.valueOf(error.getMessage()).contains(library);
    }

    /** Leaves out the path of the unpacked copy, which starts the loader's message and is gone by now. */
    private static LinkageError failure(String what, UnsatisfiedLinkError cause, String remedy) {
        String detail = String.valueOf(cause.getMessage()).replaceFirst("^.*?\\.(so|dll): ", "");
        // If the loader blames the copy itself, the folder is at fault: usually it is mounted noexec.
        String advice = detail.contains(PrivateFolder.PREFIX) ? PrivateFolder.REMEDY : remedy;
        return new LinkageError(what + " (" + detail + "); " + advice, cause);
    }

    /** A fresh folder that only this user can write to, holding libraries for as long as it takes to load them. */
    private static final class PrivateFolder implements AutoCloseable {
        static final String PREFIX = "sigmapi-natives-";
        static final String REMEDY = "set -D" + TEMPORARY_FOLDER + " to a writable folder that may hold programs";

        private final Path path;
        private final List<Path> files = new ArrayList<>();

        PrivateFolder() {
            try {
                path = Files.createTempDirectory(PREFIX).toAbsolutePath();
            } catch (IOException e) {
                throw cannotUnpack(e);
            }
        }

        /** Unpacks one of JCuda's libraries under the name that JCuda itself would give it. */
        String unpackBinding(String name) {
            String file =
                    LibUtils.createLibraryFileName(LibUtils.createPlatformLibraryName(name + "-" + JCudaVersion.get()));
            return unpack("/lib/" + file, file);
        }

        String unpack(String resource, String name) {
            Path file = path.resolve(name);
            files.add(file);
            try (InputStream bytes = Natives.class.getResourceAsStream(resource)) {
                if (bytes == null) {
                    throw new LinkageError(resource + " is not on the class path; add JCuda's natives to it");
                }
                Files.copy(bytes, file);
            } catch (IOException e) {
                throw cannotUnpack(e);
            }
            return file.toString();
        }

        /** Runs a JCuda class's initialiser, which looks in the temporary folder and so finds the loaded copy. */
        void initialise(Class<?> binding) {
            String shared = System.setProperty(TEMPORARY_FOLDER, path.toString());
            try {
                Class.forName(binding.getName(), true, binding.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new LinkageError(binding + " is not visible to its own loader", e);
            } finally {
                System.setProperty(TEMPORARY_FOLDER, shared);
            }
        }

        /** Windows refuses to delete a loaded library, so there the files are left to the system's clean-up. */
        @Override
        public void close() {
            for (Path file : files) {
                file.toFile().delete();
            }
            path.toFile().delete();
        }

        private static LinkageError cannotUnpack(IOException cause) {
            return new LinkageError("JCuda's libraries could not be unpacked (" + cause + "); " + REMEDY, cause);
        }
    }
}
