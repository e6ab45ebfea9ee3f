package showrunner.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import showrunner.reports.text.Plain;

/**
 * Turns what a command threw into one line and an exit code. Our own exceptions carry a message for the user, and
 * those that extend {@link IllegalArgumentException} blame the input.
 */
final class Failures {
    private final Terminal terminal;

    Failures(Terminal terminal) {
        this.terminal = terminal;
    }

    int misuse(ParameterException misuse) {
        terminal.err().println("showrunner: " + misuse.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(misuse, terminal.err())) {
            CommandLine command = misuse.getCommandLine();
            terminal.err().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return ExitCode.BAD_INPUT;
    }

    int failure(Throwable thrown) {
        Throwable cause = thrown.getCause();
        boolean wrapper = thrown instanceof CompletionException
                || thrown instanceof ExecutionException
                || thrown instanceof UncheckedIOException;
        if (wrapper && cause != null) {
            return failure(cause);
        }
        if (thrown.getClass().getName().startsWith("showrunner.")) {
            terminal.err().println(Plain.printable("showrunner: " + thrown.getMessage()));
            return thrown instanceof IllegalArgumentException ? ExitCode.BAD_INPUT : ExitCode.UNFINISHED;
        }
        if (thrown instanceof InvalidPathException bad) {
            terminal.err().println(Plain.printable("showrunner: not the name of a file: " + bad.getMessage()));
            return ExitCode.BAD_INPUT;
        }
        if (thrown instanceof IOException trouble) {
            terminal.err().println("showrunner: could not read or write a file: " + describe(trouble));
        } else {
            terminal.err().println("showrunner: stopped by a fault of its own. Please report this:");
            thrown.printStackTrace(terminal.err());
        }
        return ExitCode.UNFINISHED;
    }

    private static String describe(IOException trouble) {
        String what = String.valueOf(trouble.getMessage());
        if (trouble instanceof AccessDeniedException) {
            return what + ": permission denied";
        }
        if (trouble instanceof NoSuchFileException) {
            return what + ": no such file";
        }
        return trouble instanceof FileAlreadyExistsException ? what + ": a file is in the way" : what;
    }
}
