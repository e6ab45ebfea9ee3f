package showrunner.benchmarks.findings;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import showrunner.cli.ExitCode;
import showrunner.cli.Main;
import showrunner.cli.Terminal;

/** Runs Showrunner's commands in this process, with all their output on standard error. */
final class InProcessCommands {
    private InProcessCommands() {}

    static void run(List<String> arguments, Path workspace) {
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        var terminal = new Terminal(InputStream.nullInputStream(), err, err, System.getenv(), false);
        String[] all = Stream.concat(arguments.stream(), Stream.of("--workspace", workspace.toString()))
                .toArray(String[]::new);
        if (Main.execute(terminal, all) == ExitCode.BAD_INPUT) {
            throw new IllegalArgumentException("refused: " + arguments);
        }
    }
}
