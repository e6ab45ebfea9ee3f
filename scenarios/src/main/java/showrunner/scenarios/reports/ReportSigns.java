package showrunner.scenarios.reports;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.Sentence.Role;

/** Tells a bug report from a tester's story. Thread-safe. */
public final class ReportSigns {
    private static final Pattern GHERKIN = Pattern.compile("(?i)(?:Given|Then) ");
    private static final Pattern REPORT_LABEL = Pattern.compile("repro|\\bbug");

    /** A message that an app shows on purpose. */
    private static final Pattern MESSAGE = Pattern.compile(
            "(?i)\\b(?:error|warning)(?: \\w++){0,2} (?:is shown|is displayed|appears|says)|\\b(?:shows|displays) an? (?:error|warning)");

    private final Headings headings;
    private final SentenceRoles roles;

    ReportSigns(Headings headings, SentenceRoles roles) {
        this.headings = headings;
        this.roles = roles;
    }

    /** Whether the text tells of a failure that someone met, by its headings or, having no list, by its words. */
    public boolean isBugReport(List<Line> lines) {
        List<Part> parts = new Outline(lines, headings, roles, false).parts();
        if (parts.stream().anyMatch(ReportSigns::tellsOfFailure)) {
            return true;
        }
        boolean expects = parts.stream().anyMatch(part -> part.section() == Section.EXPECTED)
                || lines.stream()
                        .anyMatch(line -> line.text().regionMatches(true, 0, "expect", 0, 6)
                                || (line.text().startsWith("Then ") && isGherkin(lines)));
        if (expects) {
            return false;
        }
        boolean checklist = lines.stream().filter(line -> line.level() > 1).count() > 1
                && lines.stream().noneMatch(line -> line.mark() == Mark.NUMBER);
        return (!checklist && parts.stream().anyMatch(part -> part.section() == Section.DETAILS))
                || lines.stream().anyMatch(line -> line.mark() == Mark.CODE && Exceptions.named(line.text()) != null)
                || (lines.stream().noneMatch(Line::isItem) && tellsInProse(lines));
    }

    private static boolean isGherkin(List<Line> lines) {
        return lines.stream().anyMatch(line -> line.text().startsWith("When "))
                && lines.stream().anyMatch(line -> GHERKIN.matcher(line.text()).lookingAt());
    }

    private static boolean tellsOfFailure(Part part) {
        String label = part.label().toLowerCase(Locale.ROOT);
        boolean intended = label.matches("\\W*+(?:results?|outcome)\\W*+")
                && part.lines().stream()
                        .anyMatch(line -> MESSAGE.matcher(line.text()).find());
        return (part.section() == Section.ACTUAL && !intended)
                || REPORT_LABEL.matcher(label).find();
    }

    private boolean tellsInProse(List<Line> lines) {
        List<String> plain = lines.stream()
                .filter(line ->
                        line.level() == 0 && headings.labelled(line.text()).isEmpty())
                .map(Line::text)
                .toList();
        return plain.stream().anyMatch(this::tellsOfCrash)
                || (plain.stream().skip(1).noneMatch(text -> roles.of(text).acts())
                        && plain.stream()
                                .anyMatch(text -> roles.of(text).role() == Role.CONDITIONAL
                                        && !MESSAGE.matcher(text).find()));
    }

    private boolean tellsOfCrash(String text) {
        Set<String> cues = roles.cues(text);
        return cues.contains("crash") && !cues.contains("expectation") && !cues.contains("check");
    }
}
