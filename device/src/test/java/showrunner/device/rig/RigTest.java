package showrunner.device.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Notepad;

class RigTest {
    private static final int HEADER = 24;

    @Test
    void aFinishedCommandLeavesNoThreadBehind(@TempDir Path folder) throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (var daemon = new AdbDaemon(new RigPhone(new Notepad(), folder));
                var cable = new Socket(
                        Programs.HOST, Integer.parseInt(daemon.serial().split(":")[1]))) {
            send(cable, "OPEN", 0, "shell,v2:true");
            for (String command = ""; !command.equals("CLSE"); ) {
                byte[] header = cable.getInputStream().readNBytes(HEADER);
                cable.getInputStream().skipNBytes(AdbDaemon.little(header).getInt(12));
                command = new String(header, 0, 4, StandardCharsets.US_ASCII);
                if (command.equals("WRTE")) {
                    send(cable, "OKAY", AdbDaemon.little(header).getInt(4), "");
                }
            }
        }

        List<Thread> started = new ArrayList<>(Thread.getAllStackTraces().keySet());
        started.removeIf(thread -> before.contains(thread) || !thread.getName().equals("rig"));
        for (Thread thread : started) {
            thread.join(Duration.ofMinutes(1).toMillis());
        }
        assertThat(started).noneMatch(Thread::isAlive);
    }

    private static void send(Socket cable, String command, int stream, String payload) throws Exception {
        cable.getOutputStream()
                .write(AdbDaemon.little(new byte[HEADER + payload.length()])
                        .put(command.getBytes(StandardCharsets.US_ASCII))
                        .putInt(1)
                        .putInt(stream)
                        .putInt(payload.length())
                        .putLong(0)
                        .put(payload.getBytes(StandardCharsets.US_ASCII))
                        .array());
    }
}
