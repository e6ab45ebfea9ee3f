package showrunner.device.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import showrunner.device.DeviceException;

/** Starts the confined JVM that runs the app, and another whenever that one is spent. */
final class Children implements AutoCloseable {
    private static final Duration ANSWER_LIMIT = Duration.ofMinutes(5);
    private static final List<String> OPENED_PACKAGES = List.of(
            "java.lang",
            "java.lang.reflect",
            "java.util",
            "java.util.concurrent",
            "java.io",
            "java.net",
            "java.nio",
            "java.security",
            "java.text",
            "jdk.internal.access");

    private final Installation installation;
    private final Confinement confinement;
    private final Scratch scratch;
    private final Path apkFile;
    private final CodeCache code;
    private final boolean recordsCode;
    private final List<Connection> started = new ArrayList<>();
    private boolean closed;

    Children(Installation installation, Confinement confinement, Apk apk, Path cache, boolean recordsCode) {
        this.recordsCode = recordsCode;
        this.installation = installation;
        this.confinement = confinement;
        try {
            Path converted = Files.createDirectories(cache.resolve("converted")).toRealPath();
            scratch = Scratch.under(cache.resolve("scratch"));
            code = new CodeCache(
                    converted.resolve(apk.hash() + "-" + installation.converterVersion()),
                    scratch.folder().resolve("classes"));
            code.lend();
            // A copy, so that building the app again does not change it under a run.
            apkFile = Files.copy(apk.file(), scratch.folder().resolve("base.apk"));
        } catch (IOException e) {
            throw new DeviceException("The embedded device cannot write to " + cache + ": " + e.getMessage(), e);
        }
    }

    Path scratch() {
        return scratch.folder();
    }

    Connection startAndroid() {
        return startAndroid(FastStart.options(installation, scratch.folder()));
    }

    Connection startAndroid(List<String> ofPreparation) {
        var options = new ArrayList<>(List.of(
                "-Xmx1g",
                "-Xms256m",
                "-XX:MetaspaceSize=192m",
                "-Xss4m",
                "-XX:-DontCompileHugeMethods",
                "-XX:-OmitStackTraceInFastThrow"));
        // Android has verified the code already, and by looser rules than the JVM's.
        options.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"));
        options.add("--enable-native-access=ALL-UNNAMED");
        OPENED_PACKAGES.forEach(name -> options.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        options.add("-Dshowrunner.links=" + recordsCode);
        options.addAll(ofPreparation);
        return start(options);
    }

    @Override
    public synchronized void close() {
        closed = true;
        started.forEach(Connection::close);
        code.takeBack();
        scratch.delete();
    }

    private synchronized Connection start(List<String> options) {
        if (closed) {
            throw new DeviceException("The embedded device is closed.");
        }
        Path javaHome = Path.of(System.getProperty("java.home"));
        Path folder = scratch.folder();
        var command =
                new ArrayList<>(List.of(javaHome.resolve("bin").resolve("java").toString()));
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=160m"));
        command.addAll(List.of("-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash", "-XX:+DisplayVMOutputToStderr"));
        // The JVM's warnings would go to standard output, among the replies.
        command.add("-Xlog:disable");
        command.addAll(List.of("-Djava.awt.headless=true", "-Dfile.encoding=UTF-8"));
        command.addAll(List.of("-Duser.language=en", "-Duser.country=US"));
        command.add("-Duser.timezone=" + TimeZone.getDefault().getID());
        command.addAll(List.of("-Duser.home=" + folder, "-Djava.io.tmpdir=" + folder.resolve("tmp")));
        // With an empty hosts file no name resolves, and no resolver of the system is asked.
        command.add("-Djdk.net.hosts.file=" + folder.resolve("hosts"));
        command.addAll(options);
        command.addAll(List.of(
                "-cp",
                installation.classPath(),
                "showrunner.embedded.android.AndroidProcess",
                apkFile.toString(),
                folder.toString()));
        List<Path> readable = List.of(javaHome, installation.folder(), installation.prepared());
        var builder = new ProcessBuilder(confinement.around(command, readable, folder));
        builder.directory(folder.toFile());
        // Windows cannot load its libraries without the first; the JVM names files in ASCII without the second.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        // With glibc, each further arena keeps the most memory that its threads ever used.
        builder.environment().put("MALLOC_ARENA_MAX", "2");
        started.removeIf(connection -> !connection.isOpen());
        var connection = new Connection(builder, ANSWER_LIMIT);
        started.add(connection);
        return connection;
    }
}
