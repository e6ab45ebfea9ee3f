package showrunner.device.rig;

import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The phone's end of adb's wire protocol, as its protocol.txt describes it. */
public final class AdbDaemon implements AutoCloseable {
    private static final int VERSION = 0x01000001;
    private static final int LARGEST_PAYLOAD = 1 << 20;
    private static final int HEADER = 24;

    private final RigPhone phone;
    private final ServerSocket listener = Programs.listen(Programs.freePort());
    private final Map<Integer, AdbStream> streams = new ConcurrentHashMap<>();
    private final AdbServices services;
    private volatile Socket socket = new Socket();
    private int lastId;

    AdbDaemon(RigPhone phone) throws IOException {
        this.phone = phone;
        this.services = new AdbServices(phone);
        Programs.inBackground(() -> {
            while (true) {
                socket = listener.accept();
                socket.setTcpNoDelay(true);
                Programs.inBackground(this::serve);
            }
        });
    }

    public String serial() {
        return Programs.HOST + ":" + listener.getLocalPort();
    }

    /** Pulls the cable. */
    @Override
    public void close() throws IOException {
        listener.close();
        socket.close();
        streams.values().forEach(AdbStream::closed);
        services.close();
    }

    synchronized void send(String command, int first, int second, byte[] payload) throws IOException {
        int code = little(command.getBytes(StandardCharsets.US_ASCII)).getInt();
        int sum = 0;
        for (byte part : payload) {
            sum += part & 0xff;
        }
        ByteBuffer message = little(new byte[HEADER + payload.length]);
        IntStream.of(code, first, second, payload.length, sum, ~code).forEach(message::putInt);
        socket.getOutputStream().write(message.put(payload).array());
    }

    static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void serve() throws IOException {
        InputStream in = socket.getInputStream();
        for (byte[] header = in.readNBytes(HEADER); header.length == HEADER; header = in.readNBytes(HEADER)) {
            ByteBuffer fields = little(header);
            byte[] payload = in.readNBytes(fields.getInt(12));
            Optional<AdbStream> stream = Optional.ofNullable(streams.get(fields.getInt(8)));
            switch (new String(header, 0, 4, StandardCharsets.US_ASCII)) {
                case "CNXN" -> greet();
                case "AUTH" -> challenge(fields.getInt(4));
                case "OPEN" -> open(fields.getInt(4), new String(payload, StandardCharsets.UTF_8).replace("\0", ""));
                case "OKAY" -> stream.ifPresent(AdbStream::acknowledged);
                case "CLSE" -> stream.ifPresent(AdbStream::closed);
                case "WRTE" -> {
                    stream.ifPresent(open -> open.received(payload));
                    send("OKAY", fields.getInt(8), fields.getInt(4), new byte[0]);
                }
                default -> throw new IllegalStateException("not adb's protocol");
            }
        }
    }

    private void greet() throws IOException {
        if (phone.has(RigPhone.Quirk.UNAUTHORISED)) {
            challenge(0);
            return;
        }
        String banner = "device::ro.product.model=Stand_in;features=shell_v2,cmd";
        send("CNXN", VERSION, LARGEST_PAYLOAD, banner.getBytes(StandardCharsets.US_ASCII));
    }

    /** Refuses every signature. The public key that follows them would need the owner's consent. */
    private void challenge(int answer) throws IOException {
        int publicKey = 3;
        if (answer != publicKey) {
            send("AUTH", 1, 0, new byte[20]);
        }
    }

    private void open(int theirs, String service) throws IOException {
        int ours = ++lastId;
        var stream = new AdbStream(this, ours, theirs);
        streams.put(ours, stream);
        send("OKAY", ours, theirs, new byte[0]);
        Programs.inBackground(() -> {
            try {
                services.serve(service, stream);
            } finally {
                streams.remove(ours);
                // The computer's own CLSE will find no stream to wake.
                stream.closed();
                send("CLSE", ours, theirs, new byte[0]);
            }
        });
    }
}
