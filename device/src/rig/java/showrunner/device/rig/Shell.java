package showrunner.device.rig;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A real sh, so that quoting is judged by a shell and not by our idea of one. Its PATH holds Android's commands, each a
 * script that hands its arguments to the phone, and of this machine's programs only two harmless ones.
 */
final class Shell implements AutoCloseable {
    private static final String COMMAND = """
            #!%s
            exec 3<>/dev/tcp/%s/%d
            printf '%%s\\0' "$#" "${0##*/}" "$@" >&3
            read -r status <&3
            if [ "$status" = 0 ]; then exec %s <&3; else %4$s <&3 >&2; fi
            exit "$status"
            """;

    private final ServerSocket listener = Programs.listen(0);
    private final Set<Thread> writing = ConcurrentHashMap.newKeySet();
    private final ShellCommands commands;
    private final Path bin;

    Shell(RigPhone phone) throws IOException {
        commands = new ShellCommands(phone);
        bin = Files.createTempDirectory(phone.folder(), "bin");
        Path script = Files.writeString(
                bin.resolve(".command"),
                COMMAND.formatted(
                        Programs.onPath("bash"), Programs.HOST, listener.getLocalPort(), Programs.onPath("cat")));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        for (String name : ShellCommands.NAMES) {
            Files.createSymbolicLink(bin.resolve(name), script);
        }
        for (String name : List.of("sh", "grep")) {
            Files.createSymbolicLink(bin.resolve(name), Programs.onPath(name));
        }
        Programs.inBackground(() -> {
            while (true) {
                Socket caller = listener.accept();
                Programs.inBackground(() -> answer(caller));
            }
        });
    }

    Process start(String commandLine) throws IOException {
        var builder = new ProcessBuilder(bin.resolve("sh").toString(), "-c", commandLine).directory(bin.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", bin.toString());
        return builder.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        // logcat and am instrument never end by themselves.
        writing.forEach(Thread::interrupt);
    }

    private void answer(Socket caller) throws IOException, InterruptedException {
        try (caller) {
            var in = new BufferedInputStream(caller.getInputStream());
            var words = new ArrayList<String>();
            for (int left = Integer.parseInt(word(in)); left >= 0; left--) {
                words.add(word(in));
            }
            ShellCommands.Answer answer;
            try {
                answer = commands.run(words);
            } catch (RuntimeException e) {
                caller.getOutputStream().write(("255\nError: " + e + "\n").getBytes(StandardCharsets.UTF_8));
                return;
            }
            caller.getOutputStream().write("0\n".getBytes(StandardCharsets.UTF_8));
            writing.add(Thread.currentThread());
            answer.writeTo(caller.getOutputStream());
            caller.shutdownOutput();
            try {
                in.transferTo(OutputStream.nullOutputStream());
            } finally {
                answer.passedOn();
            }
        } finally {
            writing.remove(Thread.currentThread());
        }
    }

    private static String word(InputStream in) throws IOException {
        var bytes = new ByteArrayOutputStream();
        for (int next = in.read(); next > 0; next = in.read()) {
            bytes.write(next);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }
}
