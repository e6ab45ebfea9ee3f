package showrunner.cli.setup;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.device.embedded.FastStart;
import showrunner.reports.storage.Disk;

/** A JVM's archive of classes fits one JDK and one set of jars in one place, so none can be shipped. */
@Command(name = "prepare", description = "Make later commands start faster. Run it once after installing.")
public final class PrepareCommand implements Callable<Integer> {
    private final Path home =
            Path.of(System.getProperty("showrunner.home", ".")).toAbsolutePath();
    private final Path archives = home.resolve("archives");

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!Files.isWritable(home)) {
            throw new UsageException(home + " cannot be written to. Run this as the user who installed Showrunner.");
        }
        Files.createDirectories(archives);
        boolean hasDevice = Files.isDirectory(home.resolve("embedded/android"));
        if (hasDevice) {
            common.note("Preparing the embedded device.");
            FastStart.prepare(home);
        }
        common.note("Preparing the graph's server.");
        Path neo4j = home.resolve("embedded/neo4j");
        String jars = neo4j + File.separator + "*";
        java(
                archives,
                List.of("-cp", jars, "showrunner.embedded.neo4j.ClassArchive", neo4j.toString(), archives.toString()));
        common.note("Preparing the commands.");
        archiveCommands(hasDevice);
        common.print(
                Map.of("folder", archives.toString()),
                "Prepared in " + archives + ". Do it again after upgrading Showrunner or Java.");
        return ExitCode.DONE;
    }

    /** Archives the classes that playing a story of the demo app loads, or with no device those that reading one does. */
    private void archiveCommands(boolean hasDevice) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(archives, "rehearsal");
        Path draft = scratch.resolve("commands.jsa");
        String stories = home.resolve("demo/scenarios").toString();
        var arguments = new ArrayList<>(List.of("-XX:ArchiveClassesAtExit=" + draft, "-Djava.awt.headless=true"));
        arguments.addAll(List.of("-Dshowrunner.home=" + home, "-cp", System.getProperty("java.class.path")));
        arguments.add("showrunner.cli.Main");
        // The first of so many shards is one story.
        String app = home.resolve("demo/fixed.apk").toString();
        arguments.addAll(
                hasDevice
                        ? List.of("run", stories, "--shard=1/1000", "--device=embedded", "--app=" + app)
                        : List.of("scenario", "check", stories));
        try {
            java(scratch, arguments);
            Files.move(draft, archives.resolve(draft.getFileName()), ATOMIC_MOVE);
        } finally {
            Disk.delete(scratch);
        }
    }

    /** With none of the user's settings, so that no model is asked and no workspace is touched. */
    private void java(Path folder, List<String> arguments) throws IOException, InterruptedException {
        Path log = archives.resolve("prepare.log");
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1");
        builder.command().addAll(arguments);
        builder.environment().keySet().removeIf(name -> name.startsWith("SHOWRUNNER_"));
        Process process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new RehearsalException("The preparation failed; commands work without it. See " + log + ".");
        }
    }

    private static final class RehearsalException extends RuntimeException {

        RehearsalException(String message) {
            super(message);
        }
    }
}
