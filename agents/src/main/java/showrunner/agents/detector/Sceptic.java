package showrunner.agents.detector;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.ScreenText;
import showrunner.agents.dialogue.StoryText;
import showrunner.checks.Suspicion;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** A second look at a model's claim, by a reader who is asked to find the innocent explanation. */
public final class Sceptic {
    private static final int HISTORY = 20;

    /** What the second look comes to. */
    public enum Ruling {
        REAL,
        NOT_A_BUG,
        CANNOT_TELL
    }

    /** The model's answer. */
    record Opinion(String reasoning, Ruling ruling) {}

    private final String system = Template.load(Sceptic.class, "sceptic.md").fill(Map.of());
    private final Asker asker;

    public Sceptic(Asker asker) {
        this.asker = asker;
    }

    /** Null for a suspicion that needs no second look: one that no model raised, or a mere suggestion. */
    public @Nullable Ruling rule(Suspicion suspicion, Trace trace) {
        boolean claimed = suspicion.check().equals(Evidence.CHECK) && suspicion.kind() != Finding.Kind.SUGGESTION;
        try {
            return claimed ? review(suspicion, trace).ruling() : null;
        } catch (UnusableAnswerException e) {
            return Ruling.CANNOT_TELL;
        }
    }

    private Opinion review(Suspicion suspicion, Trace trace) {
        Suspicion.Wording claim = suspicion.wording();
        Transition transition = trace.last();
        String seen = IntStream.range(Math.max(0, trace.size() - HISTORY), trace.size())
                .filter(i -> i == 0 || trace.get(i - 1).changed())
                .mapToObj(i -> "before A" + (i + 1) + ": "
                        + ScreenText.gist(trace.get(i).before(), 440))
                .collect(Collectors.joining("\n"));
        String text = String.join(
                "\n\n",
                Quoted.data("screens on the way", seen),
                StoryText.history(trace, HISTORY),
                Quoted.data(
                        "the report",
                        claim.summary() + "\nExpected: " + claim.expected() + "\nActual: " + claim.actual()),
                ScreenText.controls(transition.after()));
        return asker.ask(new Question<>(
                "sceptic",
                system,
                List.of(),
                text,
                List.of(
                        ScreenText.glimpse("Before the last action", transition.before()),
                        ScreenText.picture("After it", transition.after())),
                Opinion.class,
                opinion -> Optional.empty()));
    }
}
