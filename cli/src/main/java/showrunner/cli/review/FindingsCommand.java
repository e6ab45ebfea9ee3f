package showrunner.cli.review;

import picocli.CommandLine.Command;

/** Triage in a terminal. */
@Command(
        name = "findings",
        description = "List, judge, import, export and file findings.",
        subcommands = {
            ListCommand.class,
            ShowCommand.class,
            VerdictCommand.Accept.class,
            VerdictCommand.Reject.class,
            VerdictCommand.Duplicate.class,
            VerdictCommand.Fixed.class,
            VerdictCommand.Undo.class,
            ImportCommand.class,
            ExportCommand.class,
            FileCommand.class
        })
public final class FindingsCommand {}
