package showrunner.cli.review;

import picocli.CommandLine.Command;

/** The commands about past runs. */
@Command(
        name = "runs",
        description = "List past runs, write their reports again, and delete old ones.",
        subcommands = {RunsListCommand.class, RunsReportCommand.class, PruneCommand.class})
public final class RunsCommand {}
