package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.checks.Suspicion;
import showrunner.checks.display.DisplayCheck;
import showrunner.checks.findings.ClaimedFault;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.finding.Finding;
import showrunner.scenarios.Scenario;
import showrunner.trace.PlayOutline;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** A second look at a model's claim, by a reader who seeks the innocent explanation and may try things to find it. */
public final class Sceptic {
    private static final int HISTORY = 24;
    private static final int GIST = 500;
    private static final int MOST_EXPERIMENTS = 2;
    private static final int MOST_SUB_STEPS = 5;

    /** What the second look comes to. */
    public enum Conclusion {
        REAL,
        NOT_A_BUG,
        /** The tester did not do what the claim takes for granted. */
        RUNNERS_FAULT,
        /** The device lacks something that the app rightly counts on. */
        DEVICES_FAULT,
        CANNOT_TELL
    }

    /** Plays sub-steps on the device, from where it stands, and gives the trace with them. */
    public interface Experiments {
        Trace run(List<String> subSteps);
    }

    /** The model's answer. */
    record Opinion(String reasoning, List<String> experiment, Conclusion ruling) {}

    private final String system = Template.load(Sceptic.class, "sceptic.md").fill(Map.of());
    private final Asker asker;
    private final Scenario scenario;

    public Sceptic(Asker asker, Scenario scenario) {
        this.asker = asker;
        this.scenario = scenario;
    }

    /** Only a model's claim of a defect gets a second look, and what the display network has flagged. */
    public static boolean concerns(Suspicion suspicion) {
        return DisplayCheck.guessed(suspicion)
                || (suspicion.check().equals(ClaimedFault.CHECK) && suspicion.kind() != Finding.Kind.SUGGESTION);
    }

    /**
     * @param trace ends where the claim was made
     * @param later what the story went on to do from there
     * @param experiments null unless the device stands at the end of the trace
     */
    public Conclusion rule(
            Suspicion suspicion, Trace trace, List<Transition> later, @Nullable Experiments experiments) {
        try {
            Trace seen = trace;
            for (int left = experiments == null ? 0 : MOST_EXPERIMENTS; ; left--) {
                Opinion opinion = opinion(suspicion, seen, trace.size(), later, left);
                if (experiments == null || left == 0 || opinion.experiment().isEmpty()) {
                    return opinion.ruling();
                }
                seen = experiments.run(
                        opinion.experiment().stream().limit(MOST_SUB_STEPS).toList());
            }
        } catch (UnusableAnswerException e) {
            return Conclusion.CANNOT_TELL;
        }
    }

    /** One claim about one build is ruled on once, though a clock or a shuffled list makes its screens differ. */
    private Opinion opinion(Suspicion suspicion, Trace trace, int claimed, List<Transition> later, int left) {
        List<String> outline = PlayOutline.of(trace);
        Supplier<Opinion> asking = () -> review(suspicion, trace, claimed, later, left);
        List<Object> key = List.of(
                system,
                HistoryText.scenario(scenario),
                suspicion.wording(),
                suspicion.oracles(),
                outline,
                claimed,
                left);
        return outline.isEmpty() || DisplayCheck.guessed(suspicion)
                ? asking.get()
                : asker.onceForBuild(key, Opinion.class, opinion -> true, asking);
    }

    private Opinion review(Suspicion suspicion, Trace trace, int claimed, List<Transition> later, int left) {
        Suspicion.Wording claim = suspicion.wording();
        List<String> parts = new ArrayList<>();
        parts.add(Quoted.data(
                "the report, made after A" + claimed,
                claim.summary() + "\nExpected: " + claim.expected() + "\nActual: " + claim.actual()));
        DisplayCheck.place(suspicion, trace.get(claimed - 1).after()).ifPresent(parts::add);
        suspicion
                .oracles()
                .forEach(oracle -> parts.add(Quoted.data("what your tracker or manual expects", oracle.text())));
        parts.add(HistoryText.history(trace, HISTORY));
        parts.add(Quoted.data(
                "screens on the way",
                IntStream.range(Math.max(0, trace.size() - HISTORY), trace.size())
                        .filter(i -> i == 0 || HistoryText.showsNews(trace.get(i - 1)))
                        .mapToObj(i -> "before A" + (i + 1) + ": "
                                + ScreenText.gist(trace.get(i).before(), GIST))
                        .collect(Collectors.joining("\n"))));
        if (!later.isEmpty()) {
            parts.add(Quoted.data(
                    "how the story went on after A" + claimed + ", when it was first played",
                    later.stream()
                            .limit(6)
                            .map(made -> HistoryText.outcome(made) + ": " + ScreenText.gist(made.after(), GIST / 2))
                            .collect(Collectors.joining("\n"))));
        }
        parts.add((trace.size() > claimed ? "The actions after A" + claimed + " are your experiments. " : "")
                + (left == 0 ? "No experiment can be made now: rule." : "You may ask for an experiment."));
        parts.add(ScreenText.controls(trace.last().after()));
        Transition made = trace.get(claimed - 1);
        List<ScreenPicture> pictures = trace.size() > claimed
                ? List.of(
                        ScreenPicture.small("After A" + claimed, made.after()),
                        ScreenPicture.large("The screen now", trace.last().after()))
                : List.of(
                        ScreenPicture.small("Before A" + claimed, made.before()),
                        ScreenPicture.large("After it, the screen now", made.after()));
        return asker.askOnce(
                "sceptic",
                system,
                List.of(HistoryText.scenario(scenario)),
                String.join("\n\n", parts),
                trace.transitions(),
                pictures,
                Opinion.class,
                opinion -> Optional.empty());
    }
}
