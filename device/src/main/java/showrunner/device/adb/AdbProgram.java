package showrunner.device.adb;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import showrunner.device.DeviceException;

/** The adb executable of this machine. */
record AdbProgram(Path executable, Map<String, String> environment) implements AdbRunner {
    private static final int LARGEST_OUTPUT = 128 << 20;

    /** The SDK's own comes first: two versions of adb on one machine keep restarting each other's server. */
    static AdbProgram find(Map<String, String> environment) {
        Stream<String> sdks = Stream.of("ANDROID_HOME", "ANDROID_SDK_ROOT")
                .filter(environment::containsKey)
                .map(name -> new File(environment.get(name), "platform-tools").getAbsolutePath());
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        return Stream.concat(sdks, Stream.of(path.split(File.pathSeparator)))
                // An entry such as "." would run whatever the project under test calls adb.
                .filter(folder -> new File(folder).isAbsolute())
                .flatMap(folder -> Stream.of(new File(folder, "adb"), new File(folder, "adb.exe")))
                .filter(file -> file.isFile() && Files.isExecutable(file.toPath()))
                .findFirst()
                .map(file -> new AdbProgram(file.toPath(), environment))
                .orElseThrow(() -> new DeviceException("adb is neither on the PATH nor under ANDROID_HOME. Install it "
                        + "(apt install adb, or brew install android-platform-tools), or use --device embedded."));
    }

    @Override
    public Output run(List<String> arguments, String input, Duration limit) throws TimeoutException {
        var command = new ArrayList<>(List.of(executable.toString()));
        command.addAll(arguments);
        var builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new DeviceException(executable + " does not start: " + e.getMessage(), e);
        }
        try {
            long deadline = System.nanoTime() + limit.toNanos();
            Future<byte[]> out = inBackground(() -> drain(process.getInputStream()));
            Future<byte[]> err = inBackground(() -> drain(process.getErrorStream()));
            Future<Boolean> fed = inBackground(() -> feed(process, input));
            if (!process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new TimeoutException();
            }
            fed.cancel(false);
            return new Output(
                    process.exitValue(),
                    out.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS),
                    new String(err.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS), StandardCharsets.UTF_8));
        } catch (ExecutionException e) {
            throw new DeviceException("The output of adb could not be read: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DeviceException("Interrupted while waiting for adb.", e);
        } finally {
            process.destroyForcibly();
        }
    }

    private static boolean feed(Process process, String input) throws IOException {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
            return true;
        }
    }

    private static byte[] drain(InputStream stream) throws IOException {
        try (stream) {
            return stream.readNBytes(LARGEST_OUTPUT);
        }
    }

    private static <T> Future<T> inBackground(Callable<T> work) {
        var task = new FutureTask<>(work);
        var thread = new Thread(task, "adb-stream");
        thread.setDaemon(true);
        thread.start();
        return task;
    }
}
