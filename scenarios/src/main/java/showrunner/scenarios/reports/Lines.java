package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.language.syntax.Quotations;
import showrunner.scenarios.reports.Line.Mark;

/**
 * Cuts a bug report into lines. A Markdown parser would not do: reporters leave fences and comments open, and paste
 * logs that would swallow the sections after them.
 */
public final class Lines {
    private static final Pattern QUOTED = Pattern.compile("(?: {0,3}> ?){1,9}");
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[\\d;]*+m");
    private static final Pattern LONG_FENCE = Pattern.compile("`{4,}+|~{4,}+");
    private static final Pattern FENCE =
            Pattern.compile("(?:`{3,}+[^`]*+|~{3,}+\\w*+|(?i:</?pre>(?:</?code>)?|</code></pre>))");
    private static final Pattern RULE = Pattern.compile("[-=_*+~#|: ]{3,}+");
    private static final Pattern HEADING = Pattern.compile("(#{1,6})(?: ++|(?=\\p{Lu}\\p{Ll}))");
    private static final Pattern BULLET = Pattern.compile("(?:[-*+•◦▪·–—]|[-=]{1,2}>) ++|[-•](?=\\p{L})");
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(?:\\*\\*)?(?:step ?#?(\\d{1,3})\\b(?:\\*\\*(?= ?[-.:)–]))? ?[-.:)–]?|\\(?(\\d{1,4})(?:[a-e]|\\.\\d(?=[.)]? ++\\p{L}{2}))?+(?:\\\\?[.)]{1,2}(?!\\d)|:(?= )|(?<=(?<!\\d)\\d)(?= (?-i:\\p{Lu}\\p{Ll}))| ?[-–](?= ?\\p{L}{2}(?<!digit))(?= |(?-i:\\p{Lu}))))(?:\\*\\*(?= ))? *+");
    private static final Pattern LETTER = Pattern.compile("\\(?[a-h][.)] ++|[A-H]\\) ++");
    private static final Pattern CHECKBOX = Pattern.compile("\\[ {0,2}[xX✓✔*]? {0,2}](?!\\() *+");
    private static final Pattern SECTION_START = Pattern.compile("\\s*+(?:#{1,6} |\\*\\*\\w|1[.)] |- \\[).*+");

    private final List<Line> lines = new ArrayList<>();
    private final Tables tables = new Tables();
    private final List<String> raw;
    private boolean apart = true;

    private Lines(String text) {
        raw = new ArrayList<>(visible(text).lines().toList());
    }

    /** Without what a paste from a terminal or a web page leaves in a text unseen. */
    public static String visible(String text) {
        String plain =
                text.indexOf('\u001B') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
        return plain.replace('\u00A0', ' ').replace("\u200B", "").replace("\uFEFF", "");
    }

    public static List<Line> of(String text) {
        Lines reader = new Lines(text);
        reader.read();
        return reader.lines;
    }

    private void read() {
        int lastClosing = IntStream.range(0, raw.size())
                .filter(at -> raw.get(at).contains("-->"))
                .max()
                .orElse(-1);
        int fenceEnd = -1;
        for (int at = 0; at < raw.size(); at++) {
            if (at > fenceEnd) {
                dropComments(at, lastClosing);
            }
            String line = unquoted(raw.get(at));
            String text = line.strip();
            if (at == fenceEnd || text.isEmpty()) {
                apart = true;
            } else if (at < fenceEnd) {
                add(at, line, true);
            } else if (FENCE.matcher(text).matches()) {
                fenceEnd = fenceEnd(at);
            } else if (RULE.matcher(text).matches()) {
                underline(text);
            } else {
                for (String part : tables.rewritten(line)) {
                    add(at, part, false);
                }
            }
        }
    }

    /** Without the marks of a block quote. */
    public static String unquoted(String line) {
        Matcher quoted = QUOTED.matcher(line);
        return quoted.lookingAt() ? line.substring(quoted.end()) : line;
    }

    /** A fence that is never closed is a slip, and hides nothing. */
    private int fenceEnd(int opening) {
        // A longer fence is written so that it can hold the usual one.
        Matcher longer = LONG_FENCE.matcher(raw.get(opening));
        if (longer.find()) {
            for (int at = opening + 1; at < raw.size(); at++) {
                if (raw.get(at).contains(longer.group())) {
                    return at;
                }
            }
        }
        for (int at = opening + 1; at < raw.size(); at++) {
            String line = raw.get(at).toLowerCase(Locale.ROOT);
            if (line.contains("```") || line.contains("~~~") || line.contains("</pre>") || line.contains("<pre>")) {
                return at;
            }
        }
        return -1;
    }

    /** A comment that its author forgot to close ends where the report's first section starts. */
    private void dropComments(int at, int lastClosing) {
        for (int left = 20; left > 0 && raw.get(at).contains("<!--"); left--) {
            String line = raw.get(at);
            int start = Quotations.masked(line).indexOf("<!--");
            if (start < 0) {
                return;
            }
            int end = line.indexOf("-->", start);
            raw.set(at, line.substring(0, start) + (end < 0 ? "" : line.substring(end + 3)));
            if (end < 0) {
                dropRestOfComment(at + 1, isClosed(at + 1, lastClosing));
            }
        }
    }

    private boolean isClosed(int from, int lastClosing) {
        for (int at = from; at <= lastClosing; at++) {
            int closing = raw.get(at).indexOf("-->");
            int opening = raw.get(at).indexOf("<!--");
            if (closing >= 0 || opening >= 0) {
                return opening < 0 || (closing >= 0 && closing < opening);
            }
        }
        return false;
    }

    private void dropRestOfComment(int from, boolean closed) {
        for (int at = from; at < raw.size(); at++) {
            String line = raw.get(at);
            if (closed && line.contains("-->")) {
                raw.set(at, line.substring(line.indexOf("-->") + 3));
                return;
            }
            if (!closed && (line.contains("<!--") || SECTION_START.matcher(line).matches())) {
                return;
            }
            raw.set(at, "");
        }
    }

    private void underline(String rule) {
        Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        if (!apart
                && last != null
                && last.mark() == Mark.NONE
                && last.apart()
                && last.text().length() < 80
                && !last.text().endsWith(".")
                && !rule.contains("|")) {
            lines.set(
                    lines.size() - 1,
                    new Line(last.number(), 0, Mark.NONE, -1, rule.startsWith("=") ? 1 : 2, true, last.text()));
        }
        apart = true;
    }

    private void add(int at, String line, boolean code) {
        read(at + 1, line, apart, code).ifPresent(read -> {
            lines.add(read);
            apart = read.level() > 0;
        });
    }

    /** One line without its heading's marks, its bullet or its number; empty if it says nothing. */
    public static Optional<Line> marked(int number, String line, boolean apart) {
        return read(number, line, apart, false);
    }

    private static Optional<Line> read(int number, String line, boolean apart, boolean code) {
        String text = line.strip();
        int indent = line.substring(0, line.indexOf(text)).replace("\t", "    ").length();
        Matcher heading = HEADING.matcher(text);
        int level = !code && heading.lookingAt() ? heading.group(1).length() : 0;
        text = level > 0
                ? text.substring(heading.end()).replaceFirst(" #{1,6}$", "")
                : text.replaceFirst("^([^\\t]{1,6})\\t", "$1 ");
        Mark mark = code ? Mark.CODE : Mark.NONE;
        int ordinal = -1;
        for (Pattern marker : List.of(BULLET, NUMBER, LETTER, CHECKBOX)) {
            Matcher found = marker.matcher(text);
            if (found.lookingAt() && (!code || marker.equals(NUMBER))) {
                mark = marker.equals(NUMBER)
                        ? Mark.NUMBER
                        : marker.equals(CHECKBOX) && ordinal < 0 ? Mark.CHECKBOX : ordinal < 0 ? Mark.BULLET : mark;
                ordinal = marker.equals(NUMBER)
                        ? Integer.parseInt(Objects.requireNonNullElse(found.group(1), found.group(2)))
                        : ordinal;
                boolean boldGoesOn =
                        found.group().startsWith("**") && found.group().lastIndexOf("**") == 0;
                text = (boldGoesOn ? "**" : "") + text.substring(found.end());
            }
        }
        text = code ? text : InlineMarkup.removed(text);
        boolean says =
                text.codePoints().anyMatch(Character::isLetterOrDigit) || (mark != Mark.NONE && text.length() == 1);
        return says ? Optional.of(new Line(number, indent, mark, ordinal, level, apart, text)) : Optional.empty();
    }
}
