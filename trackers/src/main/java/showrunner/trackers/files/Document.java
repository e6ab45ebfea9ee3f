package showrunner.trackers.files;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.trackers.Issue;
import showrunner.trackers.Skipped;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Heading;
import showrunner.trackers.records.Records;
import showrunner.trackers.records.Term;

/** A page of a manual as one issue for each section, or a bug report in a file as one issue. */
final class Document {
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\n(\\w+:.*?)\\n---\\n");
    private static final Pattern TITLE = Pattern.compile("(?m)^title:[ \"']*+(.{1,200}?)[ \"']{0,3}$");

    private final String tracker;
    private final String path;
    private final FieldNames words;
    private final Records records;
    private final Map<String, Integer> slugs = new HashMap<>();

    /** @param path the file's place in its folder, or empty when the file is the whole source */
    Document(String tracker, String path, FieldNames words, Records records) {
        this.tracker = tracker;
        this.path = path;
        this.words = words;
        this.records = records;
    }

    void read(String fileTitle, String markdown) {
        Matcher front = FRONT_MATTER.matcher(markdown);
        boolean hasFront = front.find();
        Matcher stated = TITLE.matcher(hasFront ? front.group(1) : "");
        String title = stated.find() ? stated.group(1) : fileTitle;
        List<String> lines =
                markdown.substring(hasFront ? front.end() : 0).lines().toList();
        int start = 0;
        for (Heading heading : sectionHeadings(lines)) {
            section(title, lines.subList(start, heading.line()), start);
            title = heading.text();
            boolean underlined = !lines.get(heading.line()).stripLeading().startsWith("#");
            start = heading.line() + (underlined ? 2 : 1);
        }
        section(title, lines.subList(start, lines.size()), start);
    }

    /** "Steps" and "Expected result", and their neighbours at that level, belong to the section above them. */
    private List<Heading> sectionHeadings(List<String> lines) {
        List<Heading> headings = Heading.of(lines);
        int partLevel = headings.stream()
                .filter(heading -> words.means(Term.PART_HEADING, heading.text())
                        || words.means(Term.REPORT_HEADING, heading.text()))
                .mapToInt(Heading::level)
                .min()
                .orElse(Heading.LABEL);
        return headings.stream().filter(heading -> heading.level() < partLevel).toList();
    }

    private void section(String title, List<String> lines, int line) {
        String body = String.join("\n", lines).strip();
        if (body.length() > Records.MAX_BODY) {
            records.skip(
                    line, Skipped.Reason.TOO_LARGE, "the section is longer than " + Records.MAX_BODY + " characters");
        } else if (!body.isEmpty()) {
            boolean report =
                    Heading.of(lines).stream().anyMatch(heading -> words.means(Term.REPORT_HEADING, heading.text()));
            Issue.Kind kind = report ? Issue.Kind.REPORT : Issue.Kind.DOCUMENT;
            records.accept(
                    new Issue(
                            tracker,
                            number(title),
                            null,
                            title,
                            body,
                            List.of(),
                            kind,
                            Issue.State.OPEN,
                            Issue.CloseReason.NONE,
                            null,
                            null),
                    line);
        }
    }

    private String number(String title) {
        String slug = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        int count = slugs.merge(slug, 1, Integer::sum);
        String unique = count == 1 && !slug.isEmpty() ? slug : slug + "~" + count;
        return path.isEmpty() ? unique : path.replace('#', '-') + ":" + unique;
    }
}
