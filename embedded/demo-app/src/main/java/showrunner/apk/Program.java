package showrunner.apk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs a build tool to its end. */
final class Program {
    private Program() {}

    static Path ofJdk(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    static void run(String name, List<?> command) throws IOException {
        Process process = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new ApkBuildException(name + " failed:\n" + output.strip());
        }
    }
}
