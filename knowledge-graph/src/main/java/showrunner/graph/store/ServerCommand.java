package showrunner.graph.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import showrunner.graph.GraphException;

/** The command line of the embedded server. */
final class ServerCommand {
    private ServerCommand() {}

    static ProcessBuilder forFolder(Path folder) {
        Path jars = Path.of(System.getProperty("showrunner.home", "."), "embedded", "neo4j")
                .toAbsolutePath();
        if (!Files.isDirectory(jars)) {
            throw new GraphException("The embedded Neo4j is missing from " + jars
                    + ". Install Showrunner again, or name a server with --neo4j.");
        }
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+ExitOnOutOfMemoryError",
                "-Xms192m",
                "-Xmx1g",
                "-Xshare:auto",
                // Classes that the build archived. A JVM ignores an archive that is missing or is not its own.
                "-XX:SharedArchiveFile=" + jars.resolve("classes.jsa"),
                "-cp",
                jars + File.separator + "*",
                "showrunner.embedded.neo4j.GraphServer",
                folder.toString());
        return builder.directory(folder.toFile()).redirectErrorStream(true);
    }
}
