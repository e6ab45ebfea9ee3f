package showrunner.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ScopeType;
import showrunner.cli.config.Configuration;
import showrunner.cli.graph.KgCommand;
import showrunner.cli.graph.MapCommand;
import showrunner.cli.inspect.InspectCommand;
import showrunner.cli.play.ControlsCommand;
import showrunner.cli.play.DemoCommand;
import showrunner.cli.play.ExploreCommand;
import showrunner.cli.play.McpCommand;
import showrunner.cli.play.RejudgeCommand;
import showrunner.cli.play.ReplayCommand;
import showrunner.cli.play.RunCommand;
import showrunner.cli.reproduce.ReproduceCommand;
import showrunner.cli.review.FindingsCommand;
import showrunner.cli.review.ReviewCommand;
import showrunner.cli.review.RunsCommand;
import showrunner.cli.scenario.ScenarioCommand;
import showrunner.cli.setup.DoctorCommand;
import showrunner.cli.setup.InitCommand;
import showrunner.cli.setup.PrepareCommand;

/** The entry point. */
@Command(
        name = "showrunner",
        description = "Plays soap opera tests on Android apps and reports the bugs it sees.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        usageHelpAutoWidth = true,
        sortOptions = false)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            PrepareCommand.class,
            InitCommand.class,
            DoctorCommand.class,
            RunCommand.class,
            ControlsCommand.class,
            ExploreCommand.class,
            ReproduceCommand.class,
            ReplayCommand.class,
            RejudgeCommand.class,
            ReviewCommand.class,
            FindingsCommand.class,
            RunsCommand.class,
            ScenarioCommand.class,
            KgCommand.class,
            InspectCommand.class,
            MapCommand.class,
            McpCommand.class,
            CompletionCommand.class);

    private final Terminal terminal;
    private final @Nullable Path configurationFile;
    private @Nullable Configuration configuration;

    private Main(Terminal terminal, @Nullable Path configurationFile) {
        this.terminal = terminal;
        this.configurationFile = configurationFile;
    }

    public static void main(String[] arguments) {
        // Or picocli searches every jar for Groovy, and loads java.sql.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*");
        System.exit(execute(Terminal.system(), arguments));
    }

    /** Runs one command in this process and gives its exit code. */
    public static int execute(Terminal terminal, String... arguments) {
        var main = new Main(terminal, configurationFile(arguments));
        var failures = new Failures(terminal);
        CommandLine commands = withCommands(new CommandLine(main), List.of(arguments))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((misuse, all) -> failures.misuse(misuse))
                .setExecutionExceptionHandler((thrown, command, parsed) -> failures.failure(thrown));
        try {
            if (!asksForHelp(arguments)) {
                main.configuration();
                commands.setDefaultValueProvider(main::configured);
            }
            return commands.execute(arguments);
        } catch (RuntimeException | Error e) {
            // Left to the JVM, an error would exit with 1, which says that the app has bugs.
            return failures.failure(e);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** Reading the flags of every command takes longer than starting the JVM, so those not named are only listed. */
    private static CommandLine withCommands(CommandLine root, List<String> arguments) {
        for (Class<?> type : COMMANDS) {
            Command command = type.getAnnotation(Command.class);
            if (arguments.contains(command.name()) || arguments.contains(CompletionCommand.NAME)) {
                root.addSubcommand(type);
            } else {
                CommandSpec listed = CommandSpec.create();
                listed.usageMessage().description(command.description());
                root.addSubcommand(command.name(), listed);
            }
        }
        return root;
    }

    Terminal terminal() {
        return terminal;
    }

    Configuration configuration() {
        if (configuration == null) {
            configuration = Configuration.load(configurationFile, terminal.environment());
        }
        return configuration;
    }

    /** A flag that is not given takes the setting of the same name. */
    private @Nullable String configured(ArgSpec argument) {
        if (argument instanceof OptionSpec option && !option.isMultiValue()) {
            return configuration().forFlag(option.longestName().substring(2)).orElse(null);
        }
        return null;
    }

    /** The configuration gives the other flags their defaults, so its own flag is read ahead of them. */
    private static @Nullable Path configurationFile(String[] arguments) {
        for (int i = 0; i < arguments.length && !arguments[i].equals("--"); i++) {
            if (arguments[i].equals("--config") && i + 1 < arguments.length) {
                return Path.of(arguments[i + 1]);
            }
            if (arguments[i].startsWith("--config=")) {
                return Path.of(arguments[i].substring("--config=".length()));
            }
        }
        return null;
    }

    /** Help must work beside a broken configuration. */
    private static boolean asksForHelp(String[] arguments) {
        return arguments.length == 0
                || Arrays.stream(arguments)
                        .takeWhile(argument -> !argument.equals("--"))
                        .anyMatch(argument -> argument.matches("-h|--help|-V|--version"));
    }

    /** The version that the jar was built with. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String built = Main.class.getPackage().getImplementationVersion();
            return new String[] {"showrunner " + Objects.requireNonNullElse(built, "(not packaged)")};
        }
    }
}
