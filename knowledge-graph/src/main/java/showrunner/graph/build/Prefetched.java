package showrunner.graph.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.Skipped;

/** A file's issues, read ahead of the build, so that a bad file is refused before anything is started or changed. */
public final class Prefetched implements IssueSource {
    private final String name;
    private final List<Consumer<IssueSink>> events = new ArrayList<>();

    public Prefetched(IssueSource source, BuildListener listener) {
        name = source.name();
        source.read(null, new IssueSink() {
            @Override
            public void issue(Issue issue) {
                events.add(sink -> sink.issue(issue));
            }

            @Override
            public void skipped(Skipped skipped) {
                events.add(sink -> sink.skipped(skipped));
            }

            @Override
            public void progress(double share) {
                listener.progress("Reading " + name, share);
            }

            @Override
            public void note(String text) {
                listener.note(text);
            }
        });
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void read(@Nullable String cursor, IssueSink sink) {
        events.forEach(event -> event.accept(sink));
    }
}
