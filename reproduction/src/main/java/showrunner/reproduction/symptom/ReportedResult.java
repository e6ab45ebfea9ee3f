package showrunner.reproduction.symptom;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Brief;
import showrunner.agents.detector.Detector;
import showrunner.agents.detector.Evidence;
import showrunner.agents.detector.Judgement;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.checks.expectations.Expectation;
import showrunner.graph.Hint;
import showrunner.graph.Oracles;
import showrunner.language.TextSimilarity;
import showrunner.language.Words;
import showrunner.language.words.WordList;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.report.Complaint;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * A failure that is no crash. It is there when, after the steps, a check sees a fault of the kind that the report
 * describes, the screen shows the words that it complains of, its expected result is broken, or a model claims the same.
 */
public final class ReportedResult implements Symptom {
    private static final int MOST_QUESTIONS = 8;
    private static final double SAME_CLAIM = 0.25;
    private static final WordList FAULTS = new WordList(ReportedResult.class, "faults.txt");
    private static final Pattern ABSENCE = FAULTS.pattern("absence");

    private final Complaint complaint;
    private final Check checks;
    private final TextSimilarity similarity;
    private final @Nullable Detector model;
    private final List<String> expectations;
    private final List<String> unwanted;
    private final Set<List<String>> asked = new HashSet<>();

    /** @param model null for the built-in Detector */
    public ReportedResult(Complaint complaint, Check checks, TextSimilarity similarity, @Nullable Detector model) {
        this.complaint = complaint;
        this.checks = checks;
        this.similarity = similarity;
        this.model = model;
        Scenario scenario = complaint.scenario();
        this.expectations = scenario.steps().isEmpty()
                ? scenario.expected()
                : ScenarioRunner.expectations(scenario, scenario.steps().size() - 1);
        this.unwanted = unwanted(scenario, expectations);
    }

    @Override
    public Optional<Sighting> seenIn(Trace trace, Headway headway) {
        if (!headway.finished() || trace.size() == 0) {
            return Optional.empty();
        }
        for (int size = trace.size(); size > 0; size--) {
            var soFar = new Trace(trace.transitions().subList(0, size));
            // What went wrong on a free move is not what the steps lead to.
            boolean judged = size == trace.size() || soFar.last().context().phase() == Phase.STORY;
            for (Suspicion suspicion : judged ? checks.inspect(soFar) : List.<Suspicion>of()) {
                if (is(suspicion, headway)) {
                    return Optional.of(new Sighting(suspicion, soFar, 0));
                }
            }
        }
        return trace.last().fatal()
                ? Optional.empty()
                : shownWords(trace)
                        .or(() -> brokenExpectation(trace))
                        .or(() -> claim(trace))
                        .map(suspicion -> new Sighting(suspicion, trace, 0));
    }

    @Override
    public boolean is(Suspicion suspicion, Headway headway) {
        if (!headway.finished() || suspicion.crash() != null || suspicion.kind() == Finding.Kind.SUGGESTION) {
            return false;
        }
        if (suspicion.check().equals(Evidence.CHECK)) {
            return resembles(suspicion.wording());
        }
        String fault =
                suspicion.kind() == Finding.Kind.DISPLAY && !FAULTS.names().contains(suspicion.check())
                        ? "display"
                        : suspicion.check();
        return FAULTS.names().contains(fault)
                && FAULTS.pattern(fault)
                        .matcher(Words.plain(complaint.failureText()))
                        .find();
    }

    @Override
    public boolean unmistakable() {
        return false;
    }

    @Override
    public String name() {
        return model == null
                ? "the reported result (with no model, only faults that a check knows and quoted words can be seen)"
                : "the reported result";
    }

    /** The words that the actual result quotes, but for those which it says are missing and those of the steps. */
    private static List<String> unwanted(Scenario scenario, List<String> expectations) {
        List<String> proper = Stream.concat(scenario.steps().stream().map(Step::text), expectations.stream())
                .toList();
        return scenario.actual().stream()
                .filter(actual -> !ABSENCE.matcher(Words.plain(actual.replaceAll("[\"“][^\"”]*[\"”]", " ")))
                        .find())
                .flatMap(actual -> Words.quoted(actual).stream())
                .filter(words -> proper.stream().noneMatch(text -> Words.holds(text, words)))
                .toList();
    }

    private Optional<Suspicion> shownWords(Trace trace) {
        Transition transition = trace.last();
        Set<String> old = new HashSet<>(trace.get(0).before().texts());
        var evidence = new Evidence(unwanted, List.of(), "");
        // A label that the app shows from the start only tells where the reporter was looking.
        boolean news = unwanted.stream().anyMatch(words -> old.stream().noneMatch(text -> Words.holds(text, words)));
        if (!news || !evidence.holds(transition)) {
            return Optional.empty();
        }
        String words = Words.quote(unwanted.get(0));
        var wording = new Suspicion.Wording(
                words + " shows in " + Words.quote(transition.after().name()),
                expectations.isEmpty() ? words + " does not show." : String.join(" ", expectations),
                String.join(" ", complaint.scenario().actual()));
        return Optional.of(Suspicion.of("reported-text", transition.after(), Words.plain(words), 0.6, wording)
                .concerning(unwanted.get(0))
                .probing(evidence.probe()));
    }

    /** Only right after the last step: a move further on, what is expected may rightly be gone. */
    private Optional<Suspicion> brokenExpectation(Trace trace) {
        int chosen =
                trace.latest(trace.size(), transition -> !transition.context().has(ActionContext.Flag.ASIDE));
        boolean settled = chosen >= 0
                && trace.get(chosen).context().phase() == Phase.STORY
                && !trace.last().after().overlay();
        return !settled || !unwanted.isEmpty()
                ? Optional.empty()
                : expectations.stream()
                        .map(Expectation::read)
                        .filter(expectation -> !trace.last().after().overflows() || !expectation.lacksText(trace))
                        .flatMap(expectation -> expectation.judge(trace).suspicion().stream())
                        .findFirst();
    }

    private Optional<Suspicion> claim(Trace trace) {
        if (model == null
                || asked.size() >= MOST_QUESTIONS
                || !asked.add(trace.last().after().content())) {
            return Optional.empty();
        }
        List<Hint> symptoms = complaint
                .failureText()
                .lines()
                .map(line -> new Hint("", line, List.of(), List.of(), 1))
                .toList();
        var brief = new Brief(
                trace.size() - 1,
                trace.last().context().intent(),
                expectations,
                new Oracles(List.of(), symptoms, List.of()),
                List.of(),
                List.of(),
                List.of());
        try {
            return model.judge(trace, brief).faults().stream()
                    .map(Judgement.Fault::suspicion)
                    .filter(suspicion -> is(suspicion, new Headway(true, true)))
                    .findFirst();
        } catch (UnusableAnswerException unusable) {
            return Optional.empty();
        }
    }

    private boolean resembles(Suspicion.Wording claim) {
        return complaint
                        .failureText()
                        .lines()
                        .anyMatch(line -> similarity.score(line, claim.actual()) >= SAME_CLAIM
                                || similarity.score(line, claim.summary()) >= SAME_CLAIM)
                || expectations.stream().anyMatch(line -> similarity.score(line, claim.expected()) >= 2 * SAME_CLAIM);
    }
}
