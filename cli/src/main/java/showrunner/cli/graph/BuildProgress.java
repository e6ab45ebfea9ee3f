package showrunner.cli.graph;

import java.time.Duration;
import showrunner.cli.Terminal;
import showrunner.graph.build.BuildListener;
import showrunner.reports.text.Plain;
import showrunner.text.Excerpt;

/** A bar that is redrawn for a person, or a line every few seconds for a log. */
public final class BuildProgress implements BuildListener, AutoCloseable {
    private static final int WIDTH = 24;
    private static final String CLEAR_LINE = "\r\u001b[K";
    private static final Duration BETWEEN_LOG_LINES = Duration.ofSeconds(5);

    private final Terminal terminal;
    private String shown = "";
    private long lastLogged = System.nanoTime();

    public BuildProgress(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void progress(String stage, double share) {
        int percent = (int) (100 * Math.max(0, Math.min(1, share)));
        int filled = WIDTH * percent / 100;
        String line = "[%s%s] %3d%% %s".formatted("#".repeat(filled), "-".repeat(WIDTH - filled), percent, stage);
        if (terminal.live() && !line.equals(shown)) {
            terminal.err().print(CLEAR_LINE + Excerpt.ofLength(line, 79));
            terminal.err().flush();
            shown = line;
        } else if (!terminal.live() && System.nanoTime() - lastLogged > BETWEEN_LOG_LINES.toNanos()) {
            terminal.err().println(line);
            lastLogged = System.nanoTime();
        }
    }

    @Override
    public synchronized void note(String text) {
        close();
        terminal.err().println(Plain.printable(text));
    }

    /** Takes the bar away. */
    @Override
    public synchronized void close() {
        if (!shown.isEmpty()) {
            terminal.err().print(CLEAR_LINE);
            terminal.err().flush();
            shown = "";
        }
    }
}
