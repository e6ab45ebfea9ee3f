package showrunner.cli.graph;

import picocli.CommandLine.Command;

/** The commands about the knowledge graph. */
@Command(
        name = "kg",
        description = "Build the knowledge graph from a tracker, and look inside it.",
        subcommands = {
            KgBuildCommand.class,
            KgSearchCommand.class,
            KgLinksCommand.class,
            KgStatsCommand.class,
            KgExportCommand.class
        })
public final class KgCommand {}
