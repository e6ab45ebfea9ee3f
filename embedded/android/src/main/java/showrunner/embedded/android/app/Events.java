package showrunner.embedded.android.app;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import showrunner.embedded.protocol.AppEvent;

/** What has happened since the last observation. Of a flood, the end is kept and the rest is counted. */
public final class Events {
    private static final int MAX_LOG_LINES = 200;
    private static final int MAX_OTHERS = 100;
    private static final int MAX_LINE_LENGTH = 4000;
    private static final int MAX_TRACE_LENGTH = 64_000;

    private final Deque<AppEvent> log = new ArrayDeque<>();
    private final List<AppEvent> others = new ArrayList<>();
    private final Set<String> noted = new HashSet<>();
    private long dropped;

    public synchronized void add(AppEvent.Kind kind, String text) {
        boolean fatal = kind == AppEvent.Kind.CRASH || kind == AppEvent.Kind.ANR;
        var event = new AppEvent(
                kind, text.substring(0, Math.min(text.length(), fatal ? MAX_TRACE_LENGTH : MAX_LINE_LENGTH)));
        if (kind == AppEvent.Kind.LOG) {
            log.add(event);
            if (log.size() > MAX_LOG_LINES) {
                log.remove();
                dropped++;
            }
        } else if (fatal || (others.size() < MAX_OTHERS && isNews(event))) {
            others.add(event);
        }
    }

    private boolean isNews(AppEvent event) {
        return switch (event.kind()) {
            case NOTE -> noted.add(event.text());
            case LACK -> !others.contains(event);
            default -> true;
        };
    }

    public synchronized List<AppEvent> drain() {
        var events = new ArrayList<AppEvent>();
        if (dropped > 0) {
            events.add(new AppEvent(AppEvent.Kind.LOG, "I/showrunner: " + dropped + " earlier lines were left out"));
        }
        events.addAll(log);
        events.addAll(others);
        log.clear();
        others.clear();
        dropped = 0;
        return events;
    }
}
