package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One command run as a user runs it, measured together with its Neo4j. Memory is read from Linux's {@code /proc}.
 *
 * @param cpu seconds of processor time; unlike the wall clock, it hardly depends on what else the machine does
 * @param megabytes the sum of each process's peak resident memory
 */
record Measured(double seconds, double cpu, long megabytes, String output) {
    static Measured showrunner(Object... arguments) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(
                "sh",
                Path.of(System.getProperty("showrunner.checkout"), "cli/src/main/dist/bin/showrunner")
                        .toString(),
                "--home=" + System.getProperty("showrunner.home")));
        Stream.of(arguments).forEach(argument -> line.add(argument.toString()));
        Path output = Files.createTempFile("showrunner", ".out");
        long start = System.nanoTime();
        Process command = new ProcessBuilder(line)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        Map<Long, Long> millis = new HashMap<>();
        Map<Long, Long> kilobytes = new HashMap<>();
        while (!command.waitFor(200, TimeUnit.MILLISECONDS)) {
            Stream.concat(Stream.of(command.toHandle()), command.descendants()).forEach(process -> {
                process.info()
                        .totalCpuDuration()
                        .ifPresent(time -> millis.merge(process.pid(), time.toMillis(), Math::max));
                kilobytes.merge(process.pid(), peakKilobytes(process), Math::max);
            });
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        String text = Files.readString(output).strip();
        Files.delete(output);
        if (command.exitValue() != 0) {
            throw new IllegalStateException(text);
        }
        return new Measured(seconds, sum(millis) / 1e3, sum(kilobytes) / 1024, text);
    }

    private static long sum(Map<Long, Long> byProcess) {
        return byProcess.values().stream().mapToLong(Long::longValue).sum();
    }

    private static long peakKilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    @Override
    public String toString() {
        String last = output.substring(output.lastIndexOf('\n') + 1);
        return String.format(Locale.ROOT, "%.1f s, %.1f s of CPU, %d MB. %s", seconds, cpu, megabytes, last);
    }
}
