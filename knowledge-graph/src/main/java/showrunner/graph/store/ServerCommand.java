package showrunner.graph.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import showrunner.graph.GraphException;

/** The command line of the embedded server. */
final class ServerCommand {
    private ServerCommand() {}

    static ProcessBuilder forFolder(Path folder) {
        Path home = Path.of(System.getProperty("showrunner.home", ".")).toAbsolutePath();
        Path jars = home.resolve("embedded/neo4j");
        if (!Files.isDirectory(jars)) {
            throw new GraphException("The embedded Neo4j is missing from " + jars
                    + ". Install Showrunner again, or name a server with --neo4j.");
        }
        Path archive = home.resolve("archives/neo4j.jsa");
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-XX:+ExitOnOutOfMemoryError",
                // Planning a query makes much garbage and many classes, and each early collection copies what lives.
                "-Xms384m",
                "-Xmn192m",
                "-XX:MetaspaceSize=192m",
                "-Xmx1g",

                // Classes that the build archived. A JVM ignores an archive that is not its own.
                Files.exists(archive) ? "-XX:SharedArchiveFile=" + archive : "-Xshare:auto",
                "-cp",
                jars + File.separator + "*",
                "showrunner.embedded.neo4j.GraphServer",
                folder.toString());
        return builder.directory(folder.toFile()).redirectErrorStream(true);
    }
}
