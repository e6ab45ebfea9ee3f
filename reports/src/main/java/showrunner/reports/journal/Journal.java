package showrunner.reports.journal;

import java.nio.file.Path;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.storage.LineFile;

/**
 * Writes one run. Thread-safe. An event has left the process when {@link #append} returns, so a killed run keeps all
 * that happened before.
 */
public final class Journal implements AutoCloseable {
    static final String FILE = "journal.jsonl";

    private final Path folder;
    private final Clock clock;
    private final LineFile file;
    private final ScreenFolder screens;
    private final List<Consumer<Event>> listeners = new ArrayList<>();

    /** Starts a journal in the folder, or goes on with the one that is there. */
    public Journal(Path folder, Clock clock) {
        this.folder = folder;
        this.clock = clock;
        this.file = new LineFile(folder.resolve(FILE));
        this.screens = new ScreenFolder(folder);
        new Heartbeat(folder).start();
    }

    public Path folder() {
        return folder;
    }

    /** The run's name, such as "0012". */
    public String name() {
        return String.valueOf(folder.getFileName());
    }

    public ScreenRef store(Screen screen) {
        return screens.store(screen);
    }

    /** Stores a picture that has no hierarchy, such as a keyframe. */
    public ScreenRef store(Screenshot picture) {
        return screens.store(picture);
    }

    public Screen load(ScreenRef screen) {
        return screens.load(screen);
    }

    /** The picture's file, to name in a message. */
    public Path picture(ScreenRef screen) {
        return folder.resolve(screen.picture());
    }

    /** The listener gets every later event once it is stored, one at a time and in the journal's order. */
    public synchronized void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    public synchronized void append(Event event) {
        var entry = new JournalEntry(clock.instant().truncatedTo(ChronoUnit.MILLIS), event);
        file.append(List.of(entry.line()), event instanceof Event.RunEnded);
        if (event instanceof Event.RunEnded) {
            close();
        }
        listeners.forEach(listener -> listener.accept(event));
    }

    /** Says that the run is no longer in progress, as {@link Event.RunEnded} does too. Safe to call twice. */
    @Override
    public void close() {
        new Heartbeat(folder).stop();
    }
}
