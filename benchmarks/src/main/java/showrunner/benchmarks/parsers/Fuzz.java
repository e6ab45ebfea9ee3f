package showrunner.benchmarks.parsers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import showrunner.reports.storage.Disk;

/** Jazzer's target, which {@code benchmarks/fuzz} runs. An input's first byte picks the parser, and the rest is its file. */
public final class Fuzz {
    private static final int LONGEST_SEED = 8_000;
    private static final Path SCRATCH = scratch();

    private Fuzz() {}

    /** Writes the first inputs. Arguments: their folder, and one with a folder of sample files for each parser. */
    public static void main(String[] arguments) throws IOException {
        Path corpus = Files.createDirectories(Path.of(arguments[0]));
        for (int number = 0; number < Parser.ALL.size(); number++) {
            String name = Parser.ALL.get(number).name();
            Files.write(corpus.resolve(name), new byte[] {(byte) number});
            for (Path sample : Disk.list(Path.of(arguments[1], name))) {
                byte[] file = Files.readAllBytes(sample);
                byte[] input = new byte[1 + Math.min(file.length, LONGEST_SEED)];
                input[0] = (byte) number;
                System.arraycopy(file, 0, input, 1, input.length - 1);
                Files.write(corpus.resolve(name + "-" + sample.getFileName()), input);
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length > 0) {
            Parser parser = Parser.ALL.get((input[0] & 255) % Parser.ALL.size());
            parser.refusalOf(Files.write(SCRATCH.resolve(parser.file()), Arrays.copyOfRange(input, 1, input.length)));
        }
    }

    private static Path scratch() {
        try {
            return Files.createTempDirectory("fuzz");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
