package showrunner.device.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import showrunner.device.DeviceException;
import showrunner.embedded.protocol.Reply;

/** The confined JVMs of one device: the one that converts the app's code, and the one that runs it. */
final class Children implements AutoCloseable {
    private static final Duration ANSWER_LIMIT = Duration.ofMinutes(5);
    private static final Duration CONVERSION_LIMIT = Duration.ofMinutes(30);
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
    private final Apk apk;
    private final Scratch scratch;
    private final Path apkFile;
    private final Path convertedCode;
    private final List<Connection> started = new ArrayList<>();
    private boolean closed;

    Children(Installation installation, Confinement confinement, Apk apk, Path cache) {
        this.installation = installation;
        this.confinement = confinement;
        this.apk = apk;
        try {
            Path converted = Files.createDirectories(cache.resolve("converted")).toRealPath();
            convertedCode = converted.resolve(apk.hash() + "-" + installation.converterVersion() + ".jar");
            scratch = Scratch.under(cache.resolve("scratch"));
            // A copy, so that building the app again does not change it under a run.
            apkFile = Files.copy(apk.file(), scratch.folder().resolve("base.apk"));
        } catch (IOException e) {
            throw new DeviceException("The embedded device cannot write to " + cache + ": " + e.getMessage(), e);
        }
    }

    Connection startAndroid() {
        var options = new ArrayList<>(List.of("-Xmx1g", "-Xms256m", "-Xss4m", "-XX:-OmitStackTraceInFastThrow"));
        // Android has verified the code already, and by looser rules than the JVM's.
        options.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"));
        options.add("--enable-native-access=ALL-UNNAMED");
        OPENED_PACKAGES.forEach(name -> options.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        return start(options, "showrunner.embedded.android.Main", ANSWER_LIMIT);
    }

    /** Puts the app's code, as JVM classes, where the Android process looks for it. */
    void convertCode() {
        Path code = scratch.folder().resolve("code.jar");
        try {
            if (Files.isRegularFile(convertedCode)) {
                Files.copy(convertedCode, code);
                return;
            }
            try (Connection converter = start(
                    List.of("-XX:MaxRAMPercentage=50", "-Xss16m"),
                    "showrunner.embedded.android.dex.Converter",
                    CONVERSION_LIMIT)) {
                if (converter.receive() instanceof Reply.Failed failed) {
                    throw failed.cause() == Reply.Cause.DAMAGED
                            ? apk.damaged(failed.message())
                            : apk.needsRealDevice(failed.message());
                }
            }
            // Two runs may convert one APK at once. Each publishes a whole file, and either will do.
            Path whole = Files.copy(code, scratch.folder().resolve("publishing.jar"), LinkOption.NOFOLLOW_LINKS);
            Files.move(whole, convertedCode, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new DeviceException("The embedded device cannot store " + convertedCode + ": " + e.getMessage(), e);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        started.forEach(Connection::close);
        scratch.delete();
    }

    private synchronized Connection start(List<String> options, String mainClass, Duration limit) {
        if (closed) {
            throw new DeviceException("The embedded device is closed.");
        }
        Path javaHome = Path.of(System.getProperty("java.home"));
        Path folder = scratch.folder();
        var command =
                new ArrayList<>(List.of(javaHome.resolve("bin").resolve("java").toString()));
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=160m"));
        command.addAll(List.of("-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash", "-XX:+DisplayVMOutputToStderr"));
        command.addAll(List.of("-Djava.awt.headless=true", "-Dfile.encoding=UTF-8"));
        command.addAll(List.of("-Duser.language=en", "-Duser.country=US"));
        command.add("-Duser.timezone=" + TimeZone.getDefault().getID());
        command.addAll(List.of("-Duser.home=" + folder, "-Djava.io.tmpdir=" + folder.resolve("tmp")));
        // With an empty hosts file no name resolves, and no resolver of the system is asked.
        command.add("-Djdk.net.hosts.file=" + folder.resolve("hosts"));
        command.addAll(options);
        command.addAll(List.of("-cp", installation.classPath(), mainClass, apkFile.toString(), folder.toString()));
        var builder = new ProcessBuilder(confinement.around(command, List.of(javaHome, installation.folder()), folder));
        builder.directory(folder.toFile());
        // Windows cannot load its libraries without the first; the JVM names files in ASCII without the second.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        started.removeIf(connection -> !connection.isOpen());
        var connection = new Connection(builder, limit);
        started.add(connection);
        return connection;
    }
}
