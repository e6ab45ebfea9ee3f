package showrunner.trackers.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A heading of a Markdown text.
 *
 * @param line its index among the lines
 * @param level 1 to 6, or {@link #LABEL} for a line that only looks like one: in bold, or ending in a colon
 */
public record Heading(int line, int level, String text) {
    public static final int LABEL = 7;

    private static final Pattern HASHES = Pattern.compile(" {0,3}(#{1,6})\\s++(.*)");
    private static final Pattern LOOKALIKE = Pattern.compile("(\\*\\*|__).{1,80}\\1:?|\\p{L}.{0,60}:");
    private static final Pattern TEXT_LINE = Pattern.compile("[\\p{L}\"].{0,100}");

    /** The headings outside code blocks. */
    public static List<Heading> of(List<String> lines) {
        List<Heading> headings = new ArrayList<>();
        String fence = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripTrailing();
            String next = i + 1 < lines.size() ? lines.get(i + 1).strip() : "";
            Matcher hashes = HASHES.matcher(line);
            if (!fence.isEmpty()) {
                fence = line.strip().startsWith(fence) ? "" : fence;
            } else if (line.strip().matches("```++[^`]*+|~~~.*")) {
                fence = line.strip().replaceFirst("^(`++|~++).*", "$1");
            } else if (hashes.matches()) {
                headings.add(new Heading(
                        i,
                        hashes.group(1).length(),
                        hashes.group(2)
                                .replaceFirst("\\s(#{1,6}|\\{#[\\w-]{1,80}})$", "")
                                .strip()));
            } else if (next.matches("={3,}|-{3,}") && TEXT_LINE.matcher(line).matches()) {
                headings.add(new Heading(i, next.startsWith("=") ? 1 : 2, line));
            } else if (LOOKALIKE.matcher(line).matches()) {
                headings.add(new Heading(i, LABEL, line));
            }
        }
        return headings;
    }
}
