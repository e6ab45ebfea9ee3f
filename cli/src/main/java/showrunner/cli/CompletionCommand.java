package showrunner.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = CompletionCommand.NAME,
        description = "Print the tab completion for bash and zsh.",
        footer = "Use it with: source <(showrunner completion)")
final class CompletionCommand implements Runnable {
    static final String NAME = "completion";

    @Spec
    private @Nullable CommandSpec command;

    @Override
    public void run() {
        CommandLine root = Objects.requireNonNull(command).root().commandLine();
        root.getOut().print(AutoComplete.bash(root.getCommandName(), root));
    }
}
