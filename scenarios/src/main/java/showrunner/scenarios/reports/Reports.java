package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.language.words.Cues;
import showrunner.scenarios.Report;
import showrunner.scenarios.Step;
import showrunner.text.Excerpt;

/** Reads a whole bug report. Thread-safe; making one loads its word lists. */
public final class Reports {
    /** Beyond this a report is a log. GitHub allows 65,536 characters. */
    private static final int LONGEST = 200_000;

    private static final int LONGEST_SUMMARY = 200;
    private static final Pattern BYLINE = Pattern.compile("(?i).{0,60}\\b(?:issue|bug) #?\\d++");

    private final Headings headings = new Headings();
    private final SentenceRoles roles = new SentenceRoles();
    private final Noise noise = new Noise(roles);
    private final Results results = new Results(headings, roles);
    private final UnheadedSteps unheaded = new UnheadedSteps(roles);

    static String head(String body) {
        return Excerpt.ofLength(body, LONGEST);
    }

    public ReportTemplate learn(Collection<String> bodies) {
        return ReportTemplate.learn(bodies, headings, roles);
    }

    /** Shares this reader's word lists. */
    public ScriptWording wording() {
        return new ScriptWording(headings, roles);
    }

    /** Shares this reader's word lists. */
    public ReportSigns signs() {
        return new ReportSigns(headings, roles);
    }

    public Report read(String title, String body, ReportTemplate template) {
        List<Line> lines = Lines.of(head(body));
        Outline outline = new Outline(lines, headings, roles, true);
        List<Part> parts = outline.parts().stream()
                .map(part -> part.section() == Section.ASIDE
                                || (part.section() == Section.DETAILS
                                        && part.lines().stream().noneMatch(line -> line.mark() == Line.Mark.NUMBER))
                        ? new Part(part.section(), part.label())
                        : noise.removedFrom(part, template))
                .toList();
        String summary = title.isBlank() ? summary(outline, parts) : title.strip();
        boolean request = isRequest(summary, parts);
        List<ReportCase> cases = cases(parts);
        if (cases.get(0).steps.isEmpty()) {
            List<Part> carved = unheaded.inLists(parts, request);
            cases = carved.size() == parts.size() ? cases : cases(carved);
            parts = carved;
        }
        if (cases.get(0).steps.isEmpty() && !request) {
            Optional<Part> story = unheaded.inProse(parts);
            if (story.isPresent()) {
                cases = cases(Stream.concat(story.stream(), parts.stream()).toList());
            }
        }
        complete(cases, results.inProse(parts));
        boolean unread = cases.get(0).steps.isEmpty() && !request && seemsToTellSteps(parts);
        if (unread && cases.get(0).tellsExpectation()) {
            keepAsWritten(parts, cases.get(0));
        }
        String exception = Exceptions.named(title + "\n" + head(body));
        List<Report> others = cases.stream()
                .skip(1)
                .map(other -> report(summary, other, List.of(), exception, request, false))
                .toList();
        return report(summary, cases.get(0), others, exception, request, unread);
    }

    /** An expected result needs a step to follow, so what the reporter gave as one stands, though it is no action. */
    private void keepAsWritten(List<Part> parts, ReportCase read) {
        parts.stream()
                .filter(part -> part.section() == Section.STEPS)
                .flatMap(part -> part.lines().stream())
                .limit(1)
                .filter(line -> !roles.of(line.text()).isChatter()
                        && headings.labelled(line.text()).isEmpty())
                .forEach(line -> read.steps.add(new Step(line.text(), line.number(), List.of())));
    }

    private static Report report(
            String summary,
            ReportCase read,
            List<Report> others,
            @Nullable String exception,
            boolean request,
            boolean unread) {
        List<String> expected = read.expected.stream().distinct().toList();
        return new Report(
                summary,
                read.preconditions.stream().distinct().toList(),
                read.steps,
                expected,
                read.actual.stream().distinct().toList(),
                others,
                exception,
                request,
                unread);
    }

    private static String summary(Outline outline, List<Part> parts) {
        String text = outline.title().isEmpty()
                ? parts.stream()
                        .filter(part -> part.section() == Section.DESCRIPTION)
                        .flatMap(part -> part.lines().stream())
                        .filter(line ->
                                !line.isItem() && !BYLINE.matcher(line.text()).matches())
                        .flatMap(line -> Sentences.of(line.text()).stream())
                        .findFirst()
                        .orElse("")
                : outline.title();
        return Excerpt.ofLength(text, LONGEST_SUMMARY);
    }

    private List<ReportCase> cases(List<Part> parts) {
        StepLists lists = new StepLists(headings, roles);
        ReportCase before = new ReportCase();
        for (Part part : parts) {
            if (part.section() == Section.STEPS) {
                lists.read(part);
            } else if (part.section().isResult()) {
                results.read(part, lists.current().steps.isEmpty() ? before : lists.current());
            } else if (part.section() == Section.PRECONDITIONS) {
                part.lines().forEach(line -> before.preconditions.add(line.text()));
            }
        }
        List<ReportCase> cases = new ArrayList<>(lists.cases());
        ReportCase last = cases.get(cases.size() - 1);
        if (cases.size() > 1 && last.steps.isEmpty()) {
            cases.remove(last);
            before.expected.addAll(last.expected);
            before.actual.addAll(last.actual);
        }
        for (ReportCase each : cases) {
            if (each.steps.isEmpty()) {
                each.preconditions.clear();
            }
            each.preconditions.addAll(0, before.preconditions);
            each.expected.addAll(0, before.expected);
            each.actual.addAll(0, before.actual);
        }
        return cases;
    }

    /** A case without results takes what was seen at its end, else those after the last case, else those in prose. */
    private static void complete(List<ReportCase> cases, ReportCase prose) {
        ReportCase last = cases.get(cases.size() - 1);
        for (ReportCase each : cases) {
            if (each.actual.isEmpty()) {
                each.actual.addAll(each.seen);
            }
        }
        boolean shared = cases.stream().filter(ReportCase::tellsExpectation).count() == 1;
        for (ReportCase each : cases) {
            if (cases.size() == 1) {
                each.expected.addAll(prose.expected);
            } else if (!each.tellsExpectation()) {
                each.expected.addAll(shared && last.tellsExpectation() ? last.expected : prose.expected);
            }
            if (!each.tellsFailure()) {
                each.actual.addAll(shared && last.tellsFailure() ? last.actual : prose.actual);
            }
        }
    }

    private boolean isRequest(String summary, List<Part> parts) {
        Set<String> title = roles.cues(summary);
        boolean reportsBug = parts.stream()
                .anyMatch(part -> (part.section() == Section.STEPS || part.section() == Section.ACTUAL)
                        && !part.lines().isEmpty());
        boolean headed = parts.stream()
                .anyMatch(part ->
                        part.section() == Section.REQUEST && !part.lines().isEmpty());
        boolean fails = title.contains("failure");
        if ((title.contains("request-title") && !(fails && reportsBug)) || (headed && !(fails && reportsBug))) {
            return true;
        }
        boolean wishes = prose(parts).anyMatch(line -> roles.cues(line.text()).contains("wish"));
        boolean asks = title.contains("wishing-title") || title.contains("wish");
        return !fails && (reportsBug ? asks && wishes : asks || wishes);
    }

    private boolean seemsToTellSteps(List<Part> parts) {
        boolean headed = parts.stream()
                .anyMatch(part -> part.section() == Section.STEPS
                        && part.lines().stream()
                                .anyMatch(line -> Cues.words(line.text()).size() > 3
                                        && !roles.cues(line.text()).contains("chatter")));
        return headed
                || prose(parts).filter(line -> line.mark() == Line.Mark.NUMBER).count() > 1
                || prose(parts)
                        .map(line -> roles.cues(line.text()))
                        .anyMatch(cues -> cues.contains("sequence") && cues.contains("failure"));
    }

    private static Stream<Line> prose(List<Part> parts) {
        return parts.stream()
                .filter(part -> part.section() == Section.DESCRIPTION || part.section() == Section.OTHER)
                .flatMap(part -> part.lines().stream());
    }
}
