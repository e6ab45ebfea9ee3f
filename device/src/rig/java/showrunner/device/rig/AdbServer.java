package showrunner.device.rig;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real adb server that knows only the phones it is given: it looks for none on USB, the network or other ports. */
public final class AdbServer implements AutoCloseable {
    private final int port = Programs.freePort();
    private final Map<String, String> environment;
    private final Child child;

    public AdbServer(Path folder) throws IOException, InterruptedException {
        Path adb = Programs.onPath("adb");
        Path sdk = Files.createTempDirectory(folder, "sdk");
        Files.createSymbolicLink(
                Files.createDirectory(sdk.resolve("platform-tools")).resolve("adb"), adb);
        environment = Map.of(
                "ANDROID_HOME", sdk.toString(),
                "HOME", sdk.toString(),
                "ANDROID_ADB_SERVER_PORT", Integer.toString(port),
                "ANDROID_SERIAL", "",
                "ADB_USB", "0",
                "ADB_EMU", "0",
                "ADB_MDNS", "0");
        child = new Child(sdk.resolve("adb.log"), environment, adb, "-P", port, "server", "nodaemon");
        child.await(this::listens);
    }

    public int port() {
        return port;
    }

    /** What makes an adb client find this server and no other. */
    public Map<String, String> environment() {
        return environment;
    }

    public String run(String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(Programs.onPath("adb").toString()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process client = builder.start();
        String output = new String(client.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        client.waitFor();
        return output;
    }

    public AdbDaemon attach(RigPhone phone) throws IOException, InterruptedException {
        var daemon = new AdbDaemon(phone);
        run("connect", daemon.serial());
        return daemon;
    }

    @Override
    public void close() {
        child.close();
    }

    private boolean listens() {
        try (var socket = new Socket(Programs.HOST, port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }
}
