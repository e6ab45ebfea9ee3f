package showrunner.benchmarks.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Gives each parser files that are huge, deep or made to blow up. Run it with a small heap. */
public final class HugeInputs {
    private static final int MEGABYTE = 1 << 20;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** A file of a start and a piece that is repeated to about the given size. */
    private record Shape(String name, String start, String piece, int bytes) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("300 MB on one line", "", "word ", 300 * MEGABYTE),
            new Shape("1 MB of steps", "Steps:\n", "1. Tap a, then b and c\n", MEGABYTE - 100),
            new Shape("1 MB on one line", "Steps:\n1. Tap ", "the a ", MEGABYTE - 100),
            new Shape("1 MB of spaces", "1. a", " ", MEGABYTE - 100),
            new Shape("1 MB of quote marks", "", "> ", MEGABYTE - 100),
            new Shape("1 MB of open markup", "", "*[<!--`\"(", MEGABYTE - 100),
            new Shape("deep arrays", "", "[", MEGABYTE / 2),
            new Shape("deep objects", "", "{\"a\":", MEGABYTE / 2),
            new Shape("deep nodes", "<hierarchy>", "<node bounds=\"[0,0][9,9]\">", MEGABYTE / 2),
            new Shape("a cell of 100 MB", "title,description,session,action\n\"", "a ", 100 * MEGABYTE),
            new Shape("a text of 100 MB", "[{\"number\":1,\"title\":\"a\",\"body\":\"", "a ", 100 * MEGABYTE),
            new Shape("an element of 100 MB", "<bugzilla><bug><short_desc>", "a ", 100 * MEGABYTE),
            new Shape("entities", "<!DOCTYPE a [<!ENTITY a \"" + "a".repeat(50_000) + "\">]><a>", "&a;", 300_000));

    /** These are handed a text that a device or another parser has bounded, not a file. */
    private static final List<String> GIVEN_TEXT = List.of("report", "steps", "hierarchy", "logcat", "dumpsys");

    private HugeInputs() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("limits");
        int tried = 0;
        int faults = 0;
        double slowest = 0;
        for (Shape shape : SHAPES) {
            Path file = write(shape, folder.resolve("input"));
            for (Parser parser : Parser.ALL) {
                if (shape.bytes() <= MEGABYTE || !GIVEN_TEXT.contains(parser.name())) {
                    file = Files.move(file, folder.resolve(parser.file()));
                    long start = THREADS.getCurrentThreadCpuTime();
                    String fault = faultOf(parser, file);
                    double seconds = (THREADS.getCurrentThreadCpuTime() - start) / 1e9;
                    if (!fault.isEmpty() || seconds > 2) {
                        System.out.printf(
                                Locale.ROOT, "%s, %s: %.1f s %s%n", parser.name(), shape.name(), seconds, fault);
                    }
                    tried++;
                    faults += fault.isEmpty() ? 0 : 1;
                    slowest = Math.max(slowest, seconds);
                }
            }
            Files.delete(file);
        }
        System.out.printf(
                Locale.ROOT,
                "%d files in a heap of %d MB: %d faults, the slowest %.1f s of processor time%n",
                tried,
                Runtime.getRuntime().maxMemory() / MEGABYTE,
                faults,
                slowest);
    }

    private static String faultOf(Parser parser, Path file) throws IOException {
        try {
            parser.refusalOf(file);
            return "";
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            String what = e.toString();
            return what.substring(0, Math.min(what.length(), 200));
        }
    }

    private static Path write(Shape shape, Path file) throws IOException {
        byte[] block = shape.piece().repeat(10).getBytes(UTF_8);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            out.write(shape.start().getBytes(UTF_8));
            for (int left = shape.bytes(); left > block.length; left -= block.length) {
                out.write(block);
            }
        }
        return file;
    }
}
