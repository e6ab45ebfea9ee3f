package showrunner.device.rig;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

/** One of the conversations that share a phone's adb connection. Reading gives what the computer wrote. */
final class AdbStream extends InputStream {
    private static final byte[] END = new byte[0];

    private final AdbDaemon daemon;
    private final int ours;
    private final int theirs;
    private final BlockingQueue<byte[]> arrived = new LinkedBlockingQueue<>();
    private final Semaphore acknowledgements = new Semaphore(0);
    private ByteBuffer current = ByteBuffer.allocate(0);
    private volatile boolean closed;

    AdbStream(AdbDaemon daemon, int ours, int theirs) {
        this.daemon = daemon;
        this.ours = ours;
        this.theirs = theirs;
    }

    synchronized void write(byte[] bytes) throws IOException {
        if (closed) {
            throw new IOException("closed");
        }
        daemon.send("WRTE", ours, theirs, bytes);
        acknowledgements.acquireUninterruptibly();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && !current.hasRemaining()) {
            try {
                current = ByteBuffer.wrap(arrived.take());
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
            if (!current.hasRemaining()) {
                arrived.add(END);
                return -1;
            }
        }
        int count = Math.min(length, current.remaining());
        current.get(into, offset, count);
        return count;
    }

    void received(byte[] bytes) {
        arrived.add(bytes);
    }

    void acknowledged() {
        acknowledgements.release();
    }

    void closed() {
        closed = true;
        arrived.add(END);
        acknowledgements.release();
    }
}
