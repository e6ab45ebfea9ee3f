package showrunner.device.rig;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What adb can open on a phone: a shell, an installation, and the port of Appium's server. */
final class AdbServices implements AutoCloseable {
    private static final Pattern INSTALLATION = Pattern.compile("exec:cmd package '?install'? .*-S (\\d+).*");
    private static final int CHUNK = 1 << 16;
    private static final int STDIN = 0;
    private static final int STDOUT = 1;
    private static final int STDERR = 2;
    private static final int EXIT = 3;
    private static final int CLOSE_STDIN = 4;

    private final RigPhone phone;
    private final Shell shell;
    private final AutomationServer automation;

    AdbServices(RigPhone phone) throws IOException {
        this.phone = phone;
        this.shell = new Shell(phone);
        this.automation = new AutomationServer(phone);
    }

    void serve(String service, AdbStream stream) throws IOException, InterruptedException {
        Matcher installation = INSTALLATION.matcher(service);
        if (service.startsWith("shell,v2")) {
            shell(service.substring(service.indexOf(':') + 1), stream);
        } else if (installation.matches()) {
            stream.skipNBytes(Long.parseLong(installation.group(1)));
            stream.write(phone.install().getBytes(StandardCharsets.UTF_8));
        } else if (service.matches("exec:cmd package '?uninstall'? .*")) {
            phone.uninstall();
            stream.write("Success\n".getBytes(StandardCharsets.UTF_8));
        } else if (service.equals("tcp:6790")) {
            relay(stream);
        }
    }

    @Override
    public void close() throws IOException {
        shell.close();
        automation.close();
    }

    private void shell(String commandLine, AdbStream stream) throws IOException, InterruptedException {
        Process process = shell.start(commandLine);
        Programs.inBackground(() -> {
            try {
                feed(stream, process.getOutputStream());
            } finally {
                stream.transferTo(OutputStream.nullOutputStream());
                Child.end(process);
            }
        });
        drain(process.getInputStream(), STDOUT, stream);
        drain(process.getErrorStream(), STDERR, stream);
        stream.write(packet(EXIT, new byte[] {(byte) process.waitFor()}, 1));
    }

    private static void feed(AdbStream stream, OutputStream process) throws IOException {
        try (process) {
            for (int kind = stream.read(); kind >= 0 && kind != CLOSE_STDIN; kind = stream.read()) {
                byte[] data =
                        stream.readNBytes(AdbDaemon.little(stream.readNBytes(4)).getInt());
                if (kind == STDIN) {
                    process.write(data);
                    process.flush();
                }
            }
        }
    }

    private static void drain(InputStream process, int kind, AdbStream stream) throws IOException {
        byte[] chunk = new byte[CHUNK];
        for (int count = process.read(chunk); count > 0; count = process.read(chunk)) {
            stream.write(packet(kind, chunk, count));
        }
    }

    private static byte[] packet(int kind, byte[] data, int count) {
        return AdbDaemon.little(new byte[5 + count])
                .put((byte) kind)
                .putInt(count)
                .put(data, 0, count)
                .array();
    }

    private void relay(AdbStream stream) throws IOException {
        try (var socket = new Socket(Programs.HOST, automation.port())) {
            socket.setTcpNoDelay(true);
            Programs.inBackground(() -> {
                stream.transferTo(socket.getOutputStream());
                socket.close();
            });
            byte[] chunk = new byte[CHUNK];
            InputStream answer = socket.getInputStream();
            for (int count = answer.read(chunk); count > 0; count = answer.read(chunk)) {
                stream.write(Arrays.copyOf(chunk, count));
            }
        }
    }
}
