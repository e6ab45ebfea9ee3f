package showrunner.scenarios.reports;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.Report;
import showrunner.scenarios.Step;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.Sentence.Role;

/** Reads a tester's script. Unlike a report it is taken at its word: each item is a step, exactly as written. */
public final class Scripts {
    private static final Pattern GHERKIN = Pattern.compile("(Given|When|Then|And|But) (.++)");

    private final Headings headings;
    private final SentenceRoles roles;

    Scripts(Headings headings, SentenceRoles roles) {
        this.headings = headings;
        this.roles = roles;
    }

    /** Whether the text tells of a failure that someone met, by its headings or, having no list, by its words. */
    public boolean isBugReport(List<Line> lines) {
        Outline outline = new Outline(lines, headings, roles, false);
        boolean headed = outline.parts().stream().anyMatch(part -> {
            String label = part.label().toLowerCase(Locale.ROOT);
            return part.section() == Section.ACTUAL
                    || part.section() == Section.DETAILS
                    || label.contains("repro")
                    || label.contains("bug");
        });
        List<Line> plain = lines.stream()
                .filter(line -> !line.isItem()
                        && line.level() == 0
                        && headings.labelled(line.text()).isEmpty())
                .toList();
        boolean listed = lines.stream().anyMatch(Line::isItem);
        boolean crashes = lines.stream()
                .filter(line -> headings.labelled(line.text()).isEmpty() && line.level() == 0)
                .map(line -> roles.cues(line.text()))
                .anyMatch(cues -> cues.contains("crash") && !cues.contains("expectation") && !cues.contains("check"));
        return headed
                || (crashes && !listed)
                || lines.stream().anyMatch(line -> line.mark() == Mark.CODE && Exceptions.named(line.text()) != null)
                || (!listed
                        && !isGherkin(lines)
                        && plain.stream()
                                .skip(1)
                                .noneMatch(line -> roles.of(line.text()).acts())
                        && plain.stream().anyMatch(line -> roles.of(line.text()).role() == Role.CONDITIONAL));
    }

    /** Whether the line is a heading such as "Steps", and so no scenario's name. */
    public boolean isSectionHeading(Line line) {
        return headings.of(line, false)
                .filter(heading -> heading.section() != Section.OTHER)
                .isPresent();
    }

    public Report read(List<Line> lines) {
        Outline outline = new Outline(lines, headings, roles, false);
        boolean listed = outline.parts().stream()
                .filter(Scripts::mayHoldSteps)
                .flatMap(part -> part.lines().stream())
                .anyMatch(Line::isItem);
        boolean headed = outline.parts().stream()
                .anyMatch(part -> part.section() == Section.STEPS
                        && !part.label().isEmpty()
                        && !part.lines().isEmpty());
        ReportCase script = new ReportCase();
        String title = outline.title();
        boolean started = !headed;
        for (Part part : outline.parts()) {
            List<Line> own = part.lines().stream()
                    .filter(line -> line.mark() != Mark.CODE)
                    .toList();
            started |= part.section() == Section.STEPS;
            if (title.isEmpty() && !own.isEmpty() && own.get(0).equals(lines.get(0)) && isTitle(lines, listed)) {
                title = InlineMarkup.unemphasised(own.get(0).text());
                own = own.subList(1, own.size());
            }
            if (part.section() == Section.PRECONDITIONS || part.section().isResult()) {
                List<String> into = part.section() == Section.PRECONDITIONS
                        ? script.preconditions
                        : part.section() == Section.EXPECTED ? script.expected : script.actual;
                own.forEach(line -> into.add(line.text()));
            } else if (!listed && isGherkin(own)) {
                gherkin(own, script);
            } else if (started && mayHoldSteps(part)) {
                own.stream()
                        .flatMap(line -> Sentences.items(line).stream())
                        .forEach(line -> take(line, listed, script));
            }
        }
        return new Report(title, script.preconditions, script.steps, script.expected, script.actual);
    }

    private static boolean mayHoldSteps(Part part) {
        return part.section() == Section.STEPS
                || part.section() == Section.OTHER
                || part.section() == Section.DESCRIPTION;
    }

    /** A first line that stands alone, above a list or above more text, names the script. */
    private boolean isTitle(List<Line> lines, boolean listed) {
        Line first = lines.get(0);
        if (first.isItem()
                || lines.size() == 1
                || first.text().length() > 120
                || first.text().endsWith(".")
                || GHERKIN.matcher(first.text()).matches()) {
            return false;
        }
        boolean spacedOut = lines.size() > 2 && lines.get(2).apart();
        return listed
                || (lines.get(1).apart()
                        && (!spacedOut || !roles.of(first.text()).instructs()));
    }

    private void take(Line line, boolean listed, ReportCase script) {
        for (Labelled stretch : Labelled.in(line.text(), headings)) {
            if (stretch.section() != null) {
                attach(stretch.text(), stretch.section() == Section.EXPECTED, script);
            } else if (line.isItem()) {
                add(stretch.text(), line, script);
            } else if (!listed) {
                Sentences.of(stretch.text()).forEach(sentence -> add(sentence, line, script));
            } else if (!script.steps.isEmpty()) {
                Sentence sentence = roles.of(stretch.text());
                if (sentence.instructs() && (sentence.isConcrete() || !line.apart())) {
                    add(stretch.text(), line, script);
                } else if (sentence.expects()) {
                    attach(stretch.text(), true, script);
                } else if (!line.apart()
                        && script.steps.get(script.steps.size() - 1).text().length() < Outline.LONGEST_JOINED
                        && headings.labelled(line.text()).isEmpty()) {
                    Step last = script.steps.remove(script.steps.size() - 1);
                    script.steps.add(new Step(
                            last.text() + " " + stretch.text(), last.line(), last.expectations(), last.failures()));
                }
            }
        }
    }

    /** "Verify that the list is empty" stays a step, with no action, and is what the step before should lead to. */
    private void add(String text, Line line, ReportCase script) {
        Set<String> cues = roles.cues(text);
        if ((cues.contains("check") || cues.contains("expectation")) && !script.steps.isEmpty()) {
            Sentence sentence = roles.of(text);
            if (sentence.expects()
                    && sentence.deeds().isEmpty()
                    && !script.steps.get(script.steps.size() - 1).expectations().contains(text)) {
                attach(text, true, script);
            }
        }
        if (!script.steps.isEmpty()) {
            // Results that a heading opened between two steps belong to the earlier one.
            script.expected.forEach(result -> attach(result, true, script));
            script.actual.forEach(result -> attach(result, false, script));
            script.expected.clear();
            script.actual.clear();
        }
        List<Step> again = Repeats.askedBy(text, script.steps, script.ordinals);
        for (Step step : again.isEmpty() ? List.of(Step.of(InlineMarkup.unemphasised(text))) : again) {
            script.steps.add(new Step(step.text(), line.number(), List.of()));
            script.ordinals.add(again.isEmpty() ? line.ordinal() : -1);
        }
    }

    private static void attach(String result, boolean expected, ReportCase script) {
        if (script.steps.isEmpty()) {
            (expected ? script.expected : script.actual).add(result);
        } else {
            Step last = script.steps.remove(script.steps.size() - 1);
            script.steps.add(expected ? last.expecting(result) : last.failing(result));
        }
    }

    private static boolean isGherkin(List<Line> lines) {
        List<String> keywords = lines.stream()
                .map(line -> GHERKIN.matcher(line.text()))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .toList();
        return keywords.contains("When") && keywords.contains("Then") && 2 * keywords.size() > lines.size();
    }

    private void gherkin(List<Line> lines, ReportCase script) {
        String keyword = "When";
        for (Line line : lines) {
            Matcher found = GHERKIN.matcher(line.text());
            if (found.matches()) {
                keyword = Set.of("And", "But").contains(found.group(1)) ? keyword : found.group(1);
                String text = found.group(2);
                boolean acts = roles.of(text).acts() && roles.of(text).isConcrete();
                if (keyword.equals("When") || acts) {
                    add(text, line, script);
                } else if (keyword.equals("Given")) {
                    script.preconditions.add(text);
                } else {
                    attach(text, true, script);
                }
            }
        }
    }
}
