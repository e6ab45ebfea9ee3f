package showrunner.trackers.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.CaseFiles;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.Skipped;
import showrunner.trackers.records.FieldNames;

/** The documents and exports in a folder and below it. A file that cannot be read is skipped and named. */
public final class Folder implements IssueSource {
    private static final Pattern EXPORTS =
            Pattern.compile("(?is).*\\.(?:jsonl?|ndjson|csv|tsv|xml|xlsx|feature)(?:\\.gz)?");
    private static final int MAX_DEPTH = 30;

    private final Path folder;
    private final IssueFilter filter;
    private final CaseFiles cases;

    public Folder(Path folder, IssueFilter filter, CaseFiles cases) {
        this.cases = cases;
        this.folder = folder;
        this.filter = filter;
    }

    @Override
    public String name() {
        return folder.toString();
    }

    @Override
    public void read(@Nullable String cursor, IssueSink sink) {
        List<Path> files = new ArrayList<>();
        collect(folder, 0, files, sink);
        if (files.isEmpty()) {
            throw new BadSourceException(folder + " holds no Markdown, text, HTML, JSON, CSV or XML file.");
        }
        FieldNames words = new FieldNames();
        int failed = 0;
        for (int i = 0; i < files.size(); i++) {
            try {
                new ExportFile(files.get(i), filter, cases, words, folder).read(null, new Part(sink, i, files.size()));
            } catch (BadSourceException e) {
                if (++failed == files.size()) {
                    throw e;
                }
                String why = String.valueOf(e.getMessage())
                        .substring(files.get(i).toString().length() + 1);
                sink.skipped(new Skipped(files.get(i).toString(), 0, Skipped.Reason.MALFORMED, why));
            }
        }
    }

    /** Hidden folders and links to folders are left alone. */
    private void collect(Path parent, int depth, List<Path> files, IssueSink sink) {
        try (Stream<Path> entries = Files.list(parent)) {
            for (Path entry : entries.sorted().toList()) {
                String name = String.valueOf(entry.getFileName());
                if (name.startsWith(".") || name.equals("node_modules")) {
                    continue;
                }
                if (Files.isDirectory(entry) && !Files.isSymbolicLink(entry) && depth < MAX_DEPTH) {
                    collect(entry, depth + 1, files, sink);
                } else if (Files.isRegularFile(entry)
                        && Stream.of(ExportFile.DOCUMENTS, ExportFile.PAGES, EXPORTS)
                                .anyMatch(kind -> kind.matcher(name).matches())) {
                    files.add(entry);
                }
            }
        } catch (IOException e) {
            if (depth == 0) {
                throw new BadSourceException(folder + " cannot be listed. Check its permissions.");
            }
            sink.skipped(new Skipped(parent.toString(), 0, Skipped.Reason.MALFORMED, "the folder cannot be listed"));
        }
    }

    /** Scales one file's progress to the folder's. */
    private record Part(IssueSink sink, int index, int count) implements IssueSink {
        @Override
        public void issue(Issue issue) {
            sink.issue(issue);
        }

        @Override
        public void skipped(Skipped skipped) {
            sink.skipped(skipped);
        }

        @Override
        public void progress(double share) {
            sink.progress((index + share) / count);
        }

        @Override
        public void note(String text) {
            sink.note(text);
        }
    }
}
