package showrunner.cli.scenario;

import picocli.CommandLine.Command;
import showrunner.cli.graph.GenerateCommand;

/** Groups the commands that work on scenario files. */
@Command(
        name = "scenario",
        description = "Check scenario files, or write new ones.",
        subcommands = {CheckCommand.class, GenerateCommand.class})
public final class ScenarioCommand {}
