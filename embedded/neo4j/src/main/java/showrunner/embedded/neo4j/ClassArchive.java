package showrunner.embedded.neo4j;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Run by the build: archives the classes that the server loads (AppCDS), which about halves the time to its first answer.
 * An archive fits one JDK and one set of jars in one place, so it is never shipped, and the server runs without one too.
 */
public final class ClassArchive {
    private ClassArchive() {}

    /** The arguments are the folder of the server's jars and the folder of the archive. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path jars = Path.of(arguments[0]).toAbsolutePath();
        Path folder = Files.createDirectories(Path.of(arguments[1])).toAbsolutePath();
        Path archive = folder.resolve("neo4j.jsa");
        Path stamp = folder.resolve("neo4j.stamp");
        String fingerprint = fingerprint(jars);
        if (Files.exists(stamp) && Files.readString(stamp).equals(fingerprint)) {
            return;
        }
        Files.deleteIfExists(archive);
        Path draft = folder.resolve("neo4j.new");
        Process rehearsal = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Xmx1g",
                        "-XX:ArchiveClassesAtExit=" + draft,
                        "-cp",
                        jars + File.separator + "*",
                        "showrunner.embedded.neo4j.WarmUp")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("neo4j.log").toFile())
                .start();
        boolean ended = rehearsal.waitFor(5, TimeUnit.MINUTES);
        if (ended && rehearsal.exitValue() == 0 && Files.exists(draft)) {
            Files.move(draft, archive);
        } else {
            rehearsal.destroyForcibly();
            System.err.println("Neo4j's classes were not archived, so it will start slower. See " + folder);
        }
        // A JDK that cannot archive is not asked again, but a machine that was too busy is.
        if (ended) {
            Files.writeString(stamp, fingerprint);
        }
    }

    /** The JVM tells jars by their times, so this module's own, which each build may write again, gets a fixed one. */
    private static String fingerprint(Path folder) throws IOException {
        var text = new StringBuilder(System.getProperty("java.home") + " " + Runtime.version());
        List<Path> jars;
        try (Stream<Path> files = Files.list(folder)) {
            jars = files.toList();
        }
        for (Path jar : jars) {
            if (jar.getFileName().toString().startsWith("showrunner-")) {
                Files.setLastModifiedTime(jar, FileTime.fromMillis(TimeUnit.DAYS.toMillis(365)));
                text.append('\n').append(Arrays.hashCode(Files.readAllBytes(jar)));
            }
            text.append('\n').append(jar).append(' ').append(Files.getLastModifiedTime(jar));
        }
        return text.toString();
    }
}
