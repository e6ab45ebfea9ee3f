package showrunner.cli.play;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.mcp.ToolServer;

@Command(
        name = "mcp",
        description = "Serve a coding agent over the Model Context Protocol, on standard input and output.")
public final class McpCommand extends PlayingCommand {
    @Option(
            names = "--stories",
            paramLabel = "DIR",
            description = "The folder whose story files the agent may play. Default: the current one")
    private Path stories = Path.of(".");

    @Override
    protected int perform() {
        if (!Files.isDirectory(stories)) {
            throw new UsageException("--stories " + stories + " is no folder.");
        }
        PrintStream protocol = System.out;
        // One line that a library prints would break the protocol.
        System.setOut(System.err);
        try {
            new ToolServer(options(), devices.app().orElseThrow(), stories, common::note)
                    .serve(common.terminal().in(), protocol);
        } finally {
            System.setOut(protocol);
        }
        return ExitCode.DONE;
    }
}
