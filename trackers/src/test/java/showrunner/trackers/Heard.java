package showrunner.trackers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All that a source hands over. */
final class Heard implements IssueSink {
    final List<Issue> issues = new ArrayList<>();
    final List<Skipped> skipped = new ArrayList<>();
    final List<String> cursors = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    static Heard from(Path path) {
        return new Heard().read(IssueSources.open(path, IssueFilter.ALL), null);
    }

    static Heard from(Path folder, String name, String text) throws IOException {
        return from(Files.writeString(folder.resolve(name), text));
    }

    Heard read(IssueSource source, String cursor) {
        source.read(cursor, this);
        return this;
    }

    List<String> numbers() {
        return issues.stream().map(Issue::number).toList();
    }

    String cursor() {
        return cursors.get(cursors.size() - 1);
    }

    @Override
    public void issue(Issue issue) {
        issues.add(issue);
    }

    @Override
    public void skipped(Skipped record) {
        skipped.add(record);
    }

    @Override
    public void checkpoint(String cursor) {
        cursors.add(cursor);
    }

    @Override
    public void note(String text) {
        notes.add(text);
    }
}
