package showrunner.reproduction.symptom;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Brief;
import showrunner.agents.detector.Detector;
import showrunner.agents.detector.Judgement;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.ClaimedFault;
import showrunner.graph.Hint;
import showrunner.graph.Oracles;
import showrunner.language.TextSimilarity;
import showrunner.language.Words;
import showrunner.language.words.WordList;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.report.ParsedReport;
import showrunner.scenarios.Scenario;
import showrunner.trace.Trace;

/**
 * A failure that is no crash. It is there when, after the steps, a check sees a fault of the kind that the report
 * describes, the words that it quotes bear it out, or a model claims the same.
 */
public final class ReportedResult implements Symptom {
    private static final int MOST_QUESTIONS = 8;
    private static final int JUDGED_ACTIONS = 3;
    private static final double SAME_CLAIM = 0.25;
    private static final WordList FAULTS = new WordList(ReportedResult.class, "faults.txt");

    private final ParsedReport parsed;
    private final Check checks;
    private final TextSimilarity similarity;
    private final @Nullable Detector model;
    private final List<String> expectations;
    private final QuotedResults quoted;
    private final Set<List<String>> asked = new HashSet<>();

    /** @param model null for the built-in Detector */
    public ReportedResult(ParsedReport parsed, Check checks, TextSimilarity similarity, @Nullable Detector model) {
        this.parsed = parsed;
        this.checks = checks;
        this.similarity = similarity;
        this.model = model;
        Scenario scenario = parsed.scenario();
        this.expectations = scenario.steps().isEmpty()
                ? scenario.expected()
                : ScenarioRunner.expectations(scenario, scenario.steps().size() - 1);
        this.quoted = new QuotedResults(expectations, scenario.actual());
    }

    @Override
    public Optional<Sighting> seenIn(Trace trace, StepCoverage coverage) {
        if (!(coverage.finished() || coverage.exact()) || trace.size() == 0) {
            return Optional.empty();
        }
        for (int size = trace.size(); size > 0; size--) {
            Trace soFar = trace.upTo(size);
            // What went wrong on a free move is not what the steps lead to.
            boolean judged = size == trace.size() || soFar.last().context().phase() == Phase.STORY;
            for (Suspicion suspicion : judged ? checks.inspect(soFar) : List.<Suspicion>of()) {
                if (is(suspicion, coverage)) {
                    return Optional.of(new Sighting(suspicion, soFar, 0));
                }
            }
        }
        if (trace.died() || !coverage.exact()) {
            return Optional.empty();
        }
        return quoted.seenIn(trace)
                .or(() -> claim(trace, coverage))
                .map(suspicion -> new Sighting(suspicion, trace, 0));
    }

    @Override
    public boolean is(Suspicion suspicion, StepCoverage coverage) {
        if (!coverage.finished() || suspicion.crash() != null || suspicion.kind() == Finding.Kind.SUGGESTION) {
            return false;
        }
        if (suspicion.check().equals(ClaimedFault.CHECK)) {
            return resembles(suspicion.wording());
        }
        String fault =
                suspicion.kind() == Finding.Kind.DISPLAY && !FAULTS.names().contains(suspicion.check())
                        ? "display"
                        : suspicion.check();
        return FAULTS.names().contains(fault)
                && FAULTS.pattern(fault)
                        .matcher(Words.plain(parsed.failureText()))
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

    private Optional<Suspicion> claim(Trace trace, StepCoverage coverage) {
        if (model == null
                || asked.size() >= MOST_QUESTIONS
                || !asked.add(trace.last().after().content())) {
            return Optional.empty();
        }
        List<Hint> symptoms = parsed.failureText()
                .lines()
                .map(line -> new Hint("", line, List.of(), List.of(), 1))
                .toList();
        var brief = new Brief(
                Math.max(0, trace.size() - JUDGED_ACTIONS),
                trace.last().context().intent(),
                expectations,
                new Oracles(List.of(), symptoms, List.of()),
                List.of(),
                List.of(),
                List.of());
        try {
            return model.judge(trace, brief).faults().stream()
                    .map(Judgement.Fault::suspicion)
                    .filter(suspicion -> is(suspicion, coverage))
                    .findFirst();
        } catch (UnusableAnswerException unusable) {
            return Optional.empty();
        }
    }

    private boolean resembles(Suspicion.Wording claim) {
        return parsed.failureText()
                        .lines()
                        .anyMatch(line -> similarity.score(line, claim.actual()) >= SAME_CLAIM
                                || similarity.score(line, claim.summary()) >= SAME_CLAIM)
                || expectations.stream().anyMatch(line -> similarity.score(line, claim.expected()) >= 2 * SAME_CLAIM);
    }
}
