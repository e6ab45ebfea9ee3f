package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.language.syntax.Quotations;

/**
 * A stretch of a line, and the result that a label before it says it is: "actual: no sound, expected: a beep".
 *
 * @param section {@link Section#EXPECTED}, {@link Section#ACTUAL}, or null for what stands before any label
 */
public record Labelled(@Nullable Section section, String text) {
    private static final Pattern LABEL = Pattern.compile(
            "(?i)(?<![\\w*])[*_(]{0,3}+(expect(?:ed|ation)?|actual|observed|(?<!\\w )result)(?: (?:results?|behaviou?r|outcome))?[*_]{0,2}+ ?:(?:[*_]{1,2}+(?![^ ]))?");
    private static final Pattern LOOSE_END = Pattern.compile("(?:[,;/ ]|(?<= )[-=–>]{1,3}){1,9}$");

    static List<Labelled> in(String line, Headings headings) {
        if (line.indexOf(':') < 0) {
            return List.of(new Labelled(null, line));
        }
        Optional<Headings.Heading> first =
                headings.labelled(line).filter(heading -> heading.section().isResult());
        Section section = first.map(Headings.Heading::section).orElse(null);
        String text = first.map(Headings.Heading::rest).orElse(line);
        List<Labelled> stretches = new ArrayList<>();
        int start = 0;
        boolean bracketed = false;
        for (Matcher label = LABEL.matcher(Quotations.masked(text)); label.find(); start = label.end()) {
            stretches.add(new Labelled(
                    section,
                    LOOSE_END
                            .matcher(text.substring(start, label.start()))
                            .replaceFirst("")
                            .strip()));
            section = label.group(1).toLowerCase(Locale.ROOT).startsWith("expect") ? Section.EXPECTED : Section.ACTUAL;
            bracketed |= label.group().startsWith("(");
        }
        String last = text.substring(start).strip();
        stretches.add(new Labelled(section, bracketed ? last.replaceFirst("\\)\\.?$", "") : last));
        stretches.removeIf(stretch -> stretch.text().isEmpty());
        return stretches;
    }
}
