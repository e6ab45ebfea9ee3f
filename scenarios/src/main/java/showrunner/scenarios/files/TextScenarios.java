package showrunner.scenarios.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.scenarios.Report;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Lines;
import showrunner.scenarios.reports.ReportTemplate;
import showrunner.scenarios.reports.Reports;
import showrunner.scenarios.reports.Scripts;

/** Reads the scenarios of a Markdown or plain text file: a tester's scripts, or the cases of a pasted bug report. */
public final class TextScenarios {
    private static final Pattern SCENARIO =
            Pattern.compile("(?i)(?:scenario|test case|test)(?: #?\\w{1,3})? ?[:–-] ++(.++)");
    private static final String NO_STEPS = "no steps; write them as a list, such as \"1. Open Settings\"";

    private final Reports reports = new Reports();
    private final Scripts scripts = reports.scripts();

    public List<Scenario> read(String text, String fileId, String origin) {
        ScenarioLimits.checkLines(text, origin);
        FrontMatter front = FrontMatter.of(text, origin);
        List<Line> lines = Lines.of(front.body());
        boolean declared = front.id() != null || !front.tags().isEmpty();
        List<Report> read = !declared && scripts.isBugReport(lines) ? cases(front.body()) : List.of();
        List<List<Line>> chapters = chapters(lines, origin);
        if (read.isEmpty()) {
            read = chapters.stream().map(scripts::read).toList();
        }
        List<Scenario> scenarios = new ArrayList<>();
        String id = Objects.toString(front.id(), fileId);
        for (Report report : read) {
            int number = scenarios.size() + 1;
            ScenarioLimits.checked(
                    report.steps(),
                    origin,
                    chapters.size() == 1
                            ? 1
                            : chapters.get(Math.min(number, chapters.size()) - 1)
                                    .get(0)
                                    .number(),
                    NO_STEPS);
            Scenario scenario = report.toScenario(read.size() == 1 ? id : id + "-" + number, origin);
            String name = front.name() == null || chapters.size() > 1 ? scenario.name() : front.name();
            scenarios.add(new Scenario(
                    scenario.id(),
                    name,
                    origin,
                    front.tags(),
                    scenario.preconditions(),
                    scenario.steps(),
                    scenario.expected(),
                    scenario.actual()));
        }
        return scenarios;
    }

    private List<Report> cases(String body) {
        Report report = reports.read("", body, ReportTemplate.NONE);
        if (!report.steps().isEmpty()) {
            return report.cases();
        }
        // The title may be all that tells what was done: "Crash when rotating the editor".
        List<Step> steps = reports.read(report.summary(), report.summary(), ReportTemplate.NONE)
                .steps();
        if (steps.isEmpty()) {
            return List.of(report);
        }
        return List.of(new Report(
                report.summary(),
                report.preconditions(),
                steps,
                report.expected(),
                report.actual().isEmpty() ? List.of(report.summary()) : report.actual()));
    }

    /** Several first-level headings, or several such as "Scenario: Log in", make several scenarios of one file. */
    private List<List<Line>> chapters(List<Line> lines, String origin) {
        Predicate<Line> named = line -> !line.isItem()
                && line.mark() != Line.Mark.CODE
                && SCENARIO.matcher(line.text()).matches();
        Predicate<Line> opens =
                lines.stream().anyMatch(named) ? named : line -> line.level() == 1 && !scripts.isSectionHeading(line);
        List<Integer> starts = IntStream.range(0, lines.size())
                .filter(at -> opens.test(lines.get(at)))
                .boxed()
                .toList();
        boolean onlyTitles = starts.size() == 1
                && (!named.test(lines.get(starts.get(0)))
                        || lines.subList(0, starts.get(0)).stream().anyMatch(Line::isItem));
        if (starts.isEmpty() || onlyTitles) {
            return List.of(lines);
        }
        ScenarioLimits.checkScenarios(starts.size(), origin);
        List<List<Line>> chapters = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            Line head = lines.get(starts.get(i));
            Matcher name = SCENARIO.matcher(head.text());
            List<Line> chapter = new ArrayList<>();
            chapter.add(new Line(
                    head.number(), 0, Line.Mark.NONE, -1, 1, true, name.matches() ? name.group(1) : head.text()));
            // What stands above the first scenario, such as preconditions, holds for all.
            chapter.addAll(lines.subList(0, Math.min(starts.get(0), ScenarioLimits.MOST_STEPS)).stream()
                    .filter(line -> line.level() != 1)
                    .toList());
            chapter.add(new Line(head.number(), 0, Line.Mark.NONE, -1, 2, true, "Overview"));
            chapter.addAll(lines.subList(starts.get(i) + 1, i + 1 < starts.size() ? starts.get(i + 1) : lines.size()));
            chapters.add(chapter);
        }
        return chapters;
    }
}
