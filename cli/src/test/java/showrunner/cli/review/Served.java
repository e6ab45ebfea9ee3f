package showrunner.cli.review;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Objects;
import showrunner.cli.Main;
import showrunner.cli.Terminal;

/** The review command, running in this process until it is closed. */
final class Served implements AutoCloseable {
    private final Thread command;
    private final String address;

    Served(Path workspace, String tracker) throws IOException {
        var printed = new PipedReader();
        var out = new PrintWriter(new PipedWriter(printed), true);
        var err = new StringWriter();
        var environment = new HashMap<>(FakeGitHub.ENVIRONMENT);
        environment.put("SHOWRUNNER_TRACKER", tracker);
        var terminal = new Terminal(InputStream.nullInputStream(), out, new PrintWriter(err), environment, false);
        command = new Thread(() -> {
            try (out) {
                Main.execute(terminal, "review", "--no-open", "--author=ann", "--workspace=" + workspace);
            }
        });
        command.start();
        address = Objects.requireNonNull(new BufferedReader(printed).readLine(), err::toString);
    }

    String address() {
        return address;
    }

    @Override
    public void close() throws InterruptedException {
        command.interrupt();
        command.join();
    }
}
