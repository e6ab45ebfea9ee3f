package showrunner.reproduction.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.language.StepParser;
import showrunner.language.Words;
import showrunner.language.words.WordList;
import showrunner.reports.evidence.CrashTrace;
import showrunner.reports.journal.Event;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/**
 * A report, understood.
 *
 * @param scenario its main case
 * @param sequences the likeliest first; never empty
 * @param exception the one that it names
 */
public record ParsedReport(
        WrittenReport source,
        Scenario scenario,
        List<StepSequence> sequences,
        @Nullable String exception) {
    private static final int MOST_ACCOUNTS = 4;
    private static final int LONGEST_PLACE = 5;
    private static final WordList WORDS = new WordList(ParsedReport.class, "complaints.txt");
    private static final Pattern CRASH = WORDS.pattern("crash");
    private static final Pattern START = WORDS.pattern("start");
    private static final Pattern THROWN = Pattern.compile("\\W*[\\w.$]+(?:Exception|Error)\\s*(?::|$)");
    private static final Set<String> FILLER = WORDS.set("filler");

    /** @throws BadScenarioException if neither its steps nor its title tell anything to do */
    public static ParsedReport of(WrittenReport source, StepParser parser) {
        Report report = ReportReader.plain().read(source.title(), source.body());
        Scenario main = report.toScenario(source.id(), source.origin());
        boolean crash = report.exception() != null || tellsOfCrash(failureText(main));
        List<Scenario> tellings = new ArrayList<>();
        report.cases().forEach(one -> tellings.add(untilCrash(one.toScenario(source.id(), source.origin()))));
        if ((!report.request() || crash) && !THROWN.matcher(report.summary()).lookingAt()) {
            tellings.add(retold(main, List.of(report.summary())));
        }
        Map<List<String>, StepSequence> sequences = new LinkedHashMap<>();
        tellings.stream()
                .map(telling -> StepSequence.of(
                        telling,
                        parser,
                        main.steps().isEmpty() || telling.steps().equals(main.steps())))
                .filter(sequence -> sequence.leads().stream().anyMatch(lead -> lead.step() != Event.NONE))
                .forEach(sequence -> sequences.putIfAbsent(sequence.actions(), sequence));
        List<StepSequence> found = sequences.isEmpty() && crash
                ? lastResort(main, source, parser).stream().toList()
                : sequences.values().stream().limit(MOST_ACCOUNTS).toList();
        if (found.isEmpty()) {
            throw new BadScenarioException(
                    source.origin(),
                    "the report has no steps, and no title that tells what to do. "
                            + "Add the steps as a numbered list under \"Steps to reproduce\"");
        }
        return new ParsedReport(source, main, found, report.exception());
    }

    /** With a model's reading as its main case. What the rules can make of the report is still searched after it. */
    public static ParsedReport of(WrittenReport source, ReportReading reading, StepParser parser) {
        Report report = ReportReader.plain().read(source.title(), source.body());
        Scenario main = reading.scenario(source);
        List<StepSequence> sequences = new ArrayList<>(List.of(StepSequence.of(main, parser, true)));
        if (reading.crash()) {
            report.cases().stream()
                    .limit(MOST_ACCOUNTS - 1)
                    .forEach(one -> sequences.add(
                            StepSequence.of(untilCrash(one.toScenario(source.id(), source.origin())), parser, false)));
        }
        return new ParsedReport(source, main, sequences, reading.crash() ? report.exception() : null);
    }

    /** Whether the failure is that the app dies. */
    public boolean crash() {
        return exception != null && !CrashTrace.ownFrames(source.text()).isEmpty()
                || tellsOfCrash(failureText())
                || (scenario.actual().isEmpty() && (exception != null || tellsOfCrash(source.text())));
    }

    /** The title and the actual results. */
    public String failureText() {
        return failureText(scenario);
    }

    /** The words of a text that could be the name of something in the app. */
    static List<String> contentWords(String text) {
        String plain = CRASH.matcher(Words.ofId(text)).replaceAll(" ");
        return Arrays.stream(plain.split(" +"))
                .filter(word -> word.length() > 2 && !FILLER.contains(word) && !word.matches(".*\\d.*"))
                .distinct()
                .toList();
    }

    private static String failureText(Scenario scenario) {
        return scenario.name() + "\n" + String.join("\n", scenario.actual());
    }

    private static boolean tellsOfCrash(String text) {
        return CRASH.matcher(Words.plain(text)).find();
    }

    /** What a reporter did after the crash is no part of the way to it. */
    private static Scenario untilCrash(Scenario told) {
        int end = IntStream.range(0, told.steps().size())
                .filter(step -> told.steps().get(step).failures().stream().anyMatch(ParsedReport::tellsOfCrash))
                .findFirst()
                .orElse(told.steps().size() - 1);
        return withSteps(told, told.preconditions(), told.steps().subList(0, end + 1));
    }

    /** "Crash on startup" needs no step, "Crash in the equalizer" names a place, and so do the classes of a trace. */
    private static Optional<StepSequence> lastResort(Scenario main, WrittenReport source, StepParser parser) {
        boolean untitled =
                main.name().equals(source.id()) || THROWN.matcher(main.name()).lookingAt();
        List<String> place = untitled ? List.of() : contentWords(main.name());
        boolean atStart = START.matcher(Words.plain(failureText(main))).find()
                || main.steps().stream()
                        .anyMatch(step -> !parser.parse(step.text()).isEmpty());
        if (atStart || (place.isEmpty() && !CrashTrace.ownFrames(source.text()).isEmpty())) {
            return Optional.of(new StepSequence(main, List.of(), false));
        }
        return place.isEmpty() || place.size() > LONGEST_PLACE
                ? Optional.empty()
                : Optional.of(StepSequence.of(retold(main, List.of("Open " + String.join(" ", place))), parser, false));
    }

    private static Scenario retold(Scenario main, List<String> steps) {
        return withSteps(main, List.of(), steps.stream().map(Step::of).toList());
    }

    private static Scenario withSteps(Scenario told, List<String> preconditions, List<Step> steps) {
        return new Scenario(
                told.id(),
                told.name(),
                told.origin(),
                told.tags(),
                preconditions,
                steps,
                told.expected(),
                told.actual());
    }
}
