package showrunner.cli.graph;

import picocli.CommandLine.Command;

/** The commands about the app map. */
@Command(name = "map", description = "Add to the app map.", subcommands = MapImportCommand.class)
public final class MapCommand {}
