package showrunner.trackers.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.text.CsvLayout;
import showrunner.text.Excerpt;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.CaseFiles;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.markup.HtmlText;
import showrunner.trackers.markup.Markup;
import showrunner.trackers.records.Field;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Records;

/** One file, read by what it holds rather than by its name. */
public final class ExportFile implements IssueSource {
    static final Pattern DOCUMENTS = Pattern.compile("(?is).*\\.(?:md|markdown|mdx|txt)");
    static final Pattern PAGES = Pattern.compile("(?is).*\\.html?");
    private static final Pattern JSON_LINES = Pattern.compile("(?is).*\\.(?:jsonl|ndjson)(?:\\.gz)?");
    private static final Pattern JSON_START = Pattern.compile("\\{\\s*+[\"}/]|\\[\\s*+(?:[{\\[\\]\"/\\d]|null|$)");

    private final Path file;
    private final String fileName;
    private final IssueFilter filter;
    private final CaseFiles cases;
    private final FieldNames words;
    private final @Nullable Path folder;

    public ExportFile(Path file, IssueFilter filter, CaseFiles cases) {
        this(file, filter, cases, new FieldNames(), null);
    }

    /** @param folder the folder that was named as the source, if the file was found in one */
    ExportFile(Path file, IssueFilter filter, CaseFiles cases, FieldNames words, @Nullable Path folder) {
        this.cases = cases;
        this.file = file;
        this.fileName = nameOf(file);
        this.filter = filter;
        this.words = words;
        this.folder = folder;
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public void read(@Nullable String cursor, IssueSink sink) {
        String path =
                folder == null ? fileName : folder.relativize(file).toString().replace('\\', '/');
        Records records = new Records(name(), path, words, filter, sink);
        Optional<List<Issue>> written = cases.read(file, path, sink::note);
        if (written.isPresent()) {
            written.get().forEach(issue -> records.accept(issue, 0));
            return;
        }
        try (ExportText text = ExportText.open(file)) {
            read(text, path, records, () -> {
                text.recordEnded();
                sink.progress(text.share());
            });
        } catch (UncheckedIOException e) {
            throw refusal(Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw refusal(e);
        }
        records.nothingButFaults().ifPresent(first -> {
            throw new BadSourceException(
                    file + " holds no issue that can be read. Line " + first.line() + ": " + first.detail() + ".");
        });
    }

    private void read(ExportText text, String path, Records records, Runnable recordEnded) throws IOException {
        String head = text.head();
        String start = head.stripLeading();
        if (start.isEmpty()) {
            throw new ExportText.Unreadable("is empty.");
        }
        boolean page = PAGES.matcher(fileName).matches();
        if (page || isDocument(start)) {
            StringWriter whole = new StringWriter();
            text.transferTo(whole);
            String markdown =
                    page ? HtmlText.toMarkdown(whole.toString()) : Markup.MARKDOWN.toMarkdown(whole.toString());
            Document document = folder == null
                    ? new Document(fileName, "", words, records)
                    : new Document(nameOf(folder), path, words, records);
            document.read(fileName.replaceFirst("\\.\\w+$", ""), markdown);
        } else if (JsonLines.matches(head, JSON_LINES.matcher(fileName).matches())) {
            new JsonLines(words, records).read(text, recordEnded);
        } else if (JSON_START.matcher(start).lookingAt() || fileName.endsWith(".json")) {
            new JsonExport(words, (record, line) -> {
                        records.accept(record, line);
                        recordEnded.run();
                    })
                    .read(text);
        } else if (start.startsWith("<")) {
            new XmlExport(records).read(text, start.startsWith("<?") ? head.length() - start.length() : 0, recordEnded);
        } else {
            CsvLayout layout = TableExport.layout(head, words).orElseThrow(() -> noHeader(start));
            new TableExport(layout, words, records).read(text, recordEnded);
        }
    }

    /** Spreadsheets save tab-separated tables as .txt, and people save JSON so. */
    private boolean isDocument(String start) {
        if (!fileName.toLowerCase(Locale.ROOT).endsWith(".txt")) {
            return DOCUMENTS.matcher(fileName).matches();
        }
        return !JSON_START.matcher(start).lookingAt()
                && TableExport.layout(start, words)
                        .filter(layout -> TableExport.has(layout.columns(), Field.TITLE, words)
                                && TableExport.has(layout.columns(), Field.BODY, words))
                        .isEmpty();
    }

    private static ExportText.Unreadable noHeader(String start) {
        String first = Excerpt.marked(start.split("\\R", 2)[0], 80)
                .replaceAll("\\p{Cc}", " ")
                .strip();
        return new ExportText.Unreadable("has no column named Title, Summary or Description. It begins: " + first);
    }

    private BadSourceException refusal(IOException e) {
        if (e instanceof JsonProcessingException json) {
            String line =
                    json.getLocation() == null ? "" : ":" + json.getLocation().getLineNr();
            return new BadSourceException(file + line + ": " + JsonExport.fault(json) + ".");
        }
        if (e instanceof ExportText.Unreadable) {
            return new BadSourceException(file + " " + e.getMessage());
        }
        return new BadSourceException(file + " cannot be read: "
                + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()) + ".");
    }

    private static String nameOf(Path path) {
        return Objects.toString(path.toAbsolutePath().normalize().getFileName(), path.toString());
    }
}
