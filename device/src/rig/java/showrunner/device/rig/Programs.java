package showrunner.device.rig;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** Where .ci/install-programs puts the programs, and the loopback ports on which they meet. */
public final class Programs {
    public static final Path HOME =
            Path.of(System.getenv().getOrDefault("PROGRAMS_HOME", "/opt/showrunner-test-programs"));
    public static final String HOST = "127.0.0.1";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Programs() {}

    public static Path onPath(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is missing. Run .ci/install-programs"));
    }

    public static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 50, InetAddress.getByName(HOST));
    }

    /** A port that neither the system nor another test process hands out before its server has bound it. */
    public static int freePort() throws IOException {
        return PortBlock.OWN.next();
    }

    /** The body of the answer; empty while nothing listens. */
    public static String request(String method, String address) {
        var request = HttpRequest.newBuilder(URI.create(address))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .timeout(Duration.ofMinutes(1))
                .build();
        try {
            return HTTP.send(request, HttpResponse.BodyHandlers.ofString()).body();
        } catch (IOException e) {
            return "";
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs work that ends when the other side of its socket goes away. */
    static void inBackground(Work work) {
        var thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException otherSideLeft) {
                Thread.currentThread().interrupt();
            }
        });
        thread.setName("rig");
        thread.setDaemon(true);
        thread.start();
    }

    interface Work {
        void run() throws IOException, InterruptedException;
    }
}
