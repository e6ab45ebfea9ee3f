package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.ScreenText;
import showrunner.agents.dialogue.StoryText;
import showrunner.checks.Suspicion;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.graph.Hint;
import showrunner.language.Words;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.reports.evidence.Citation;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Asks a model whether an action went wrong, and keeps the claims that the hierarchy does not refute. */
public final class ModelDetector {
    private static final int HISTORY = 10;
    private static final int EARLIER_SCREENS = 4;
    private static final int GIST = 440;
    private static final int MOST_CLAIMS = 3;

    /** The model's answer. */
    record Reply(String observation, List<Claim> bugs) {}

    /**
     * @param refuted a line for each claim that was dropped
     */
    public record Judgement(String remark, List<Suspicion> suspicions, List<String> refuted) {}

    private final String system =
            Template.load(ModelDetector.class, "detector.md").fill(Map.of());
    private final Asker asker;
    private final Scenario scenario;

    public ModelDetector(Asker asker, Scenario scenario) {
        this.asker = asker;
        this.scenario = scenario;
    }

    public static List<Citation> cite(List<Hint> hints) {
        return hints.stream()
                .map(hint -> new Citation(hint.id(), hint.text(), hint.sources()))
                .toList();
    }

    public Judgement judge(Trace trace, Brief brief) {
        Transition transition = trace.last();
        Reply reply = asker.ask(new Question<>(
                "detector",
                system,
                List.of(StoryText.scenario(scenario)),
                text(trace, brief),
                pictures(transition),
                Reply.class,
                answer ->
                        answer.bugs().stream().anyMatch(claim -> claim.summary().isBlank())
                                ? Optional.of("Every bug needs a summary.")
                                : Optional.empty()));
        List<Suspicion> suspicions = new ArrayList<>();
        List<String> refuted = new ArrayList<>();
        for (Claim claim : reply.bugs().stream().limit(MOST_CLAIMS).toList()) {
            claim.refutation(transition)
                    .ifPresentOrElse(
                            why -> refuted.add("Dropped the claim " + Words.quote(claim.summary()) + ": " + why + "."),
                            () -> suspicions.add(claim.suspicion(
                                    transition, cite(brief.oracles().expected()))));
        }
        return new Judgement(reply.observation(), suspicions, refuted);
    }

    private static List<Picture> pictures(Transition transition) {
        List<Picture> pictures = new ArrayList<>();
        // What typing changed is in the lists of actions and controls.
        if (transition.kind() != ActionKind.INPUT || !transition.before().readable()) {
            pictures.add(ScreenText.glimpse("Before the action", transition.before()));
        }
        // A frame of a mere transition is not worth its tokens; one with words of its own is.
        List<String> passing = transition.passingTexts();
        transition.between().stream()
                .filter(view -> !view.readable() || view.texts().stream().anyMatch(passing::contains))
                .findFirst()
                .ifPresent(view -> pictures.add(ScreenText.glimpse("In between, briefly", view)));
        pictures.add(ScreenText.picture("After the action", transition.after()));
        return pictures;
    }

    private static String text(Trace trace, Brief brief) {
        Transition transition = trace.last();
        List<String> parts = new ArrayList<>();
        section(parts, "earlier screens, as last seen", earlierScreens(trace));
        parts.add(StoryText.history(trace, HISTORY));
        parts.add("Judge action A" + trace.size() + "."
                + (transition.stable() ? "" : " The screen was still changing when the picture was taken.")
                + (transition.context().phase() == Phase.STORY ? "" : " It is no part of the scenario."));
        section(parts, "the step it served", brief.step().isEmpty() ? List.of() : List.of(brief.step()));
        section(parts, "the step is now over, and its author expects", brief.expectations());
        List<Hint> oracles = brief.oracles().expected();
        section(
                parts,
                "oracles from the tracker",
                IntStream.range(0, oracles.size())
                        .mapToObj(i -> (i + 1) + ". " + oracles.get(i).text())
                        .toList());
        section(
                parts,
                "symptoms that others once saw here",
                brief.oracles().symptoms().stream().map(Hint::text).toList());
        section(parts, "why reviewers rejected reports about this screen", latest(brief.rejections(), 4));
        section(parts, "already reported", latest(brief.raised(), 5));
        section(parts, "the app's log", latest(transition.texts(DeviceEvent.Kind.LOG), 4));
        parts.add(ScreenText.controls(transition.after()));
        return String.join("\n\n", parts);
    }

    /** The last sight of the screen that is in front now, and of those visited most recently. */
    private static List<String> earlierScreens(Trace trace) {
        Map<String, String> sights = new LinkedHashMap<>();
        String present = trace.last().after().id();
        for (int i = trace.size() - 1; i >= 0; i--) {
            View view = trace.get(i).before();
            boolean room = sights.size() < EARLIER_SCREENS || view.id().equals(present);
            if (room && view.readable() && !view.overlay()) {
                sights.putIfAbsent(view.id(), "before A" + (i + 1) + ": " + ScreenText.gist(view, GIST));
            }
        }
        List<String> oldestFirst = new ArrayList<>(sights.values());
        Collections.reverse(oldestFirst);
        return oldestFirst;
    }

    private static List<String> latest(List<String> lines, int most) {
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }

    private static void section(List<String> parts, String label, List<String> lines) {
        if (!lines.isEmpty()) {
            parts.add(Quoted.data(
                    label,
                    lines.stream().map(line -> Words.shortened(line, GIST + 20)).collect(Collectors.joining("\n"))));
        }
    }
}
