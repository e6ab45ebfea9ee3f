package showrunner.embedded.protocol;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads messages from a pipe. Each starts with a mark and anything before the mark is skipped, because native code and
 * the JVM itself may print to the same pipe. A message that is cut short, malformed or over a limit is an {@link
 * IOException}.
 */
public final class MessageReader {
    /** How deep a hierarchy may nest. */
    public static final int MAX_DEPTH = 200;

    static final long MARK = 0xF5_53_48_4F_57_00_FE_01L;
    private static final int MAX_MESSAGE_BYTES = 128 << 20;
    /** What one item of a list is taken to cost in memory. */
    private static final int ITEM_BYTES = 64;

    private final DataInputStream in;
    private long allowance;

    public MessageReader(InputStream in) {
        this.in = new DataInputStream(new BufferedInputStream(in, 1 << 16));
    }

    public Request request() throws IOException {
        findMark();
        return new Request(
                constant(Request.Verb.values()), in.readInt(), in.readInt(), in.readInt(), in.readInt(), text());
    }

    public Reply reply() throws IOException {
        findMark();
        return switch (in.readUnsignedByte()) {
            case 'R' -> new Reply.Ready(text(), text());
            case 'D' -> new Reply.Done(in.readInt(), in.readInt());
            case 'S' -> new Reply.Seen(list(this::frame), list(this::event), in.readBoolean(), list(this::method));
            case 'F' -> new Reply.Failed(constant(Reply.Cause.values()), text());
            default -> throw new IOException("unknown kind of reply");
        };
    }

    private void findMark() throws IOException {
        long lastBytes = 0;
        while (lastBytes != MARK) {
            lastBytes = lastBytes << 8 | in.readUnsignedByte();
        }
        allowance = MAX_MESSAGE_BYTES;
    }

    private Snapshot frame() throws IOException {
        return new Snapshot(bytes(), in.readInt(), in.readInt(), list(() -> element(0)), text(), text());
    }

    private AppEvent event() throws IOException {
        return new AppEvent(constant(AppEvent.Kind.values()), text());
    }

    private MethodLines method() throws IOException {
        return new MethodLines(text(), text(), text(), list(in::readInt));
    }

    private ViewNode element(int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new IOException("hierarchy nested deeper than " + MAX_DEPTH);
        }
        return new ViewNode(
                text(),
                text(),
                text(),
                text(),
                text(),
                new ViewNode.Box(in.readInt(), in.readInt(), in.readInt(), in.readInt()),
                Set.copyOf(list(() -> constant(ViewNode.Trait.values()))),
                list(() -> element(depth + 1)));
    }

    private <T> List<T> list(Part<T> part) throws IOException {
        var items = new ArrayList<T>();
        for (int left = count(ITEM_BYTES); left > 0; left--) {
            items.add(part.read());
        }
        return items;
    }

    private <T> T constant(T[] constants) throws IOException {
        int ordinal = in.readUnsignedByte();
        if (ordinal >= constants.length) {
            throw new IOException("unknown constant " + ordinal);
        }
        return constants[ordinal];
    }

    private String text() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    private byte[] bytes() throws IOException {
        int length = count(1);
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    private int count(int bytesEach) throws IOException {
        int count = in.readInt();
        allowance -= (long) count * bytesEach;
        if (count < 0 || allowance < 0) {
            throw new IOException("message larger than " + (MAX_MESSAGE_BYTES >> 20) + " MB");
        }
        return count;
    }

    private interface Part<T> {
        T read() throws IOException;
    }
}
