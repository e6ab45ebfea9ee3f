package showrunner.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import showrunner.cli.config.Configuration;
import showrunner.reports.Workspace;
import showrunner.reports.storage.Json;

/** The flags of every command, and its way to the terminal and the configuration. */
public final class CommonOptions {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "Graph, runs, findings and verdicts of one app. Default: .showrunner")
    private Path workspace = Path.of(".showrunner");

    @SuppressWarnings("UnusedVariable") // Main reads it ahead of the other flags.
    @Option(
            names = "--config",
            paramLabel = "FILE",
            description =
                    "Default: showrunner.yaml, if there is one. Only a file named here may say where keys and secrets go.")
    private @Nullable Path config;

    @Option(names = "--json", description = "Print the result as one JSON document.")
    private boolean json;

    public Path workspaceFolder() {
        return workspace;
    }

    /** Creates nothing. */
    public Workspace workspace() {
        return Workspace.look(workspace);
    }

    public boolean json() {
        return json;
    }

    public Terminal terminal() {
        return main().terminal();
    }

    public Configuration configuration() {
        return main().configuration();
    }

    /** Whether the flag is on the command line, and did not come from the environment or the configuration. */
    public boolean typed(String flag) {
        return Objects.requireNonNull(command).commandLine().getParseResult().hasMatchedOption(flag);
    }

    /** A message for the person, on standard error. */
    public void note(String message) {
        terminal().err().println(message);
    }

    /** Prints a record, a map or a tree as the command's JSON document, with the schema version first. */
    public void printJson(Object document) {
        var mapper = new ObjectMapper();
        ObjectNode tree = mapper.createObjectNode().put("schemaVersion", Json.SCHEMA_VERSION);
        tree.setAll(mapper.<ObjectNode>valueToTree(document));
        terminal().out().println(tree.toPrettyString());
    }

    /** Prints the document with --json, and the text without. */
    public void print(Object document, String text) {
        if (json) {
            printJson(document);
        } else {
            terminal().out().println(text);
        }
    }

    /** As {@link #print}, but with --json the lines are still shown, on standard error. */
    public void tell(Object document, List<String> lines) {
        lines.forEach(json ? this::note : terminal().out()::println);
        if (json) {
            printJson(document);
        }
    }

    private Main main() {
        return (Main) Objects.requireNonNull(command).root().userObject();
    }
}
