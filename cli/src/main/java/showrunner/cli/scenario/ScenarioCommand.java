package showrunner.cli.scenario;

import picocli.CommandLine.Command;
import showrunner.cli.graph.GenerateCommand;

/** Groups the commands that work on scenario files. */
@Command(
        name = "scenario",
        description = "Check scenario files, write new ones, or export one as a test.",
        subcommands = {CheckCommand.class, GenerateCommand.class, StoryExportCommand.class})
public final class ScenarioCommand {}
