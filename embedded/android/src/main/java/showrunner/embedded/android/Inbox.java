package showrunner.embedded.android;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import showrunner.embedded.protocol.MessageReader;
import showrunner.embedded.protocol.Request;

/** Reads requests on a thread of its own, and ends this process as soon as the parent is gone. */
public final class Inbox {
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();

    private Inbox() {}

    public static Inbox follow(InputStream input) {
        var inbox = new Inbox();
        var thread = new Thread(() -> inbox.read(new MessageReader(input)), "inbox");
        thread.setDaemon(true);
        thread.start();
        return inbox;
    }

    /** Waits for the next request. An app may interrupt the main thread, which means nothing here. */
    public Request next() {
        while (true) {
            try {
                return requests.take();
            } catch (InterruptedException e) {
                continue;
            }
        }
    }

    private void read(MessageReader reader) {
        try {
            while (true) {
                requests.add(reader.request());
            }
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
