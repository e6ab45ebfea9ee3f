package showrunner.device.rig;

import java.io.IOException;
import java.net.BindException;
import java.net.ServerSocket;
import org.jspecify.annotations.Nullable;

/**
 * Loopback ports for this process alone. They lie below those that the system hands out, and the process claims its
 * block by listening on the block's first port for as long as it lives.
 */
final class PortBlock {
    static final PortBlock OWN = new PortBlock();

    private static final int FIRST = 20_000;
    private static final int END = 32_000;
    private static final int SIZE = 500;

    private @Nullable ServerSocket claim;
    private int given;

    private PortBlock() {}

    synchronized int next() throws IOException {
        if (claim == null) {
            claim = claim();
        }
        for (int tries = 1; tries < SIZE; tries++) {
            int port = claim.getLocalPort() + 1 + given++ % (SIZE - 1);
            try (var unused = Programs.listen(port)) {
                return unused.getLocalPort();
            } catch (BindException taken) {
                continue;
            }
        }
        throw new BindException("Every port of the block at " + claim.getLocalPort() + " is taken.");
    }

    private static ServerSocket claim() throws IOException {
        for (int first = FIRST; first < END; first += SIZE) {
            try {
                return Programs.listen(first);
            } catch (BindException anothers) {
                continue;
            }
        }
        throw new BindException("Every block of ports from " + FIRST + " to " + END + " is taken.");
    }
}
