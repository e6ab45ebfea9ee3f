package showrunner.agents.detector;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.checks.Suspicion;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.graph.Hint;
import showrunner.language.Words;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.reports.evidence.Citation;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.scenarios.Scenario;
import showrunner.trace.PlayOutline;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Asks a model whether a step's actions went wrong, and keeps what the hierarchy does not refute. */
public final class ModelDetector implements Detector {
    private static final int HISTORY = 12;
    private static final int EARLIER_SCREENS = 3;
    private static final int LONGEST_LINE = 600;
    private static final int MOST_CLAIMS = 3;
    private static final int MOST_FACTS = 15;

    /** The model's answer. detector.md explains the keys. */
    record Reply(
            String observation,
            List<Claim> bugs,
            List<ExpectationReply> expectations,
            List<Integer> withdrawn,
            List<String> facts) {}

    private final String system =
            Template.load(ModelDetector.class, "detector.md").fill(Map.of());
    private final Asker asker;
    private final Scenario scenario;

    /** What the user has created, changed and deleted, in the model's own words. */
    private List<String> facts = List.of();

    public ModelDetector(Asker asker, Scenario scenario) {
        this.asker = asker;
        this.scenario = scenario;
    }

    static List<Citation> cite(List<Hint> hints) {
        return hints.stream()
                .map(hint -> new Citation(hint.id(), hint.text(), hint.sources()))
                .toList();
    }

    @Override
    public Judgement judge(Trace trace, Brief brief) {
        List<Transition> judged = trace.since(brief.from());
        if (brief.expectations().isEmpty()
                && brief.remarks().isEmpty()
                && judged.stream().noneMatch(ModelDetector::telling)) {
            return Judgement.of(trace, List.of());
        }
        if (brief.from() == 0) {
            facts = List.of();
        }
        Reply reply = reply(trace, brief);
        facts = latest(reply.facts(), MOST_FACTS);
        List<Judgement.Fault> faults = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (Claim claim : reply.bugs().stream().limit(MOST_CLAIMS).toList()) {
            boolean judgedNow = claim.action() > brief.from() || (claim.action() == 0 && brief.from() == 0);
            int index = (judgedNow ? Math.min(claim.action(), trace.size()) : trace.size()) - 1;
            Trace shown = Judgement.Fault.leadingTo(index, trace);
            claim.refutation(shown.last())
                    .ifPresentOrElse(
                            why -> notes.add("Dropped the claim " + Words.quote(claim.summary()) + ": " + why + "."),
                            () -> faults.add(new Judgement.Fault(
                                    index,
                                    claim.suspicion(shown, cite(brief.oracles().expected())))));
        }
        List<Judgement.ExpectationRuling> rulings = rulings(reply, trace, brief, faults);
        List<Suspicion> withdrawn = reply.withdrawn().stream()
                .filter(number -> number >= 1 && number <= brief.raised().size())
                .map(number -> brief.raised().get(number - 1))
                .toList();
        return new Judgement(reply.observation(), faults, rulings, withdrawn, notes);
    }

    /** A step that was found sound is not judged again on the same build for a one-time code or a shuffled list. */
    private Reply reply(Trace trace, Brief brief) {
        List<String> outline = PlayOutline.of(trace);
        if (outline.isEmpty() || !brief.expectations().isEmpty()) {
            return ask(trace, brief);
        }
        List<String> raised =
                brief.raised().stream().map(each -> each.wording().summary()).toList();
        List<Object> key = List.of(
                system,
                HistoryText.scenario(scenario),
                outline,
                brief.from(),
                brief.step(),
                cite(brief.oracles().expected()),
                cite(brief.oracles().symptoms()),
                brief.remarks(),
                brief.rejections(),
                raised);
        return asker.onceForBuild(
                key,
                Reply.class,
                reply -> reply.bugs().isEmpty() && reply.withdrawn().isEmpty(),
                () -> ask(trace, brief));
    }

    private Reply ask(Trace trace, Brief brief) {
        return asker.askOnce(
                "detector",
                system,
                List.of(HistoryText.scenario(scenario)),
                text(trace, brief),
                trace.since(brief.from()),
                pictures(trace, brief.from()),
                Reply.class,
                answer ->
                        answer.bugs().stream().anyMatch(claim -> claim.summary().isBlank())
                                ? Optional.of("Every bug needs a summary.")
                                : Optional.empty());
    }

    /** A broken expectation is a fault too, unless the model has named the bug behind it. */
    private static List<Judgement.ExpectationRuling> rulings(
            Reply reply, Trace trace, Brief brief, List<Judgement.Fault> faults) {
        List<Judgement.ExpectationRuling> rulings = new ArrayList<>();
        for (ExpectationReply given : reply.expectations()) {
            if (given.number() >= 1 && given.number() <= brief.expectations().size()) {
                String text = brief.expectations().get(given.number() - 1);
                Judgement.ExpectationRuling ruling = given.ruling(text, trace.since(brief.from()));
                rulings.add(ruling);
                if (ruling.outcome() == ExpectationOutcome.BROKEN && faults.isEmpty()) {
                    faults.add(new Judgement.Fault(trace.size() - 1, given.suspicion(text, trace.last())));
                }
            }
        }
        return rulings;
    }

    private static boolean telling(Transition transition) {
        return !transition.missed()
                && (transition.changed()
                        || !transition.after().readable()
                        || transition.move().action().at() != null);
    }

    /** What typing changed is in the text, and a frame of a mere transition is not worth its tokens. */
    private static List<ScreenPicture> pictures(Trace trace, int from) {
        List<ScreenPicture> pictures = new ArrayList<>();
        Transition last = trace.last();
        boolean wordless = !last.changed() || !last.before().readable();
        if (from == 0 || (wordless && from == trace.size() - 1)) {
            pictures.add(
                    ScreenPicture.small("Before A" + (from + 1), trace.get(from).before()));
        }
        for (int i = from; i < trace.size() - 1; i++) {
            Transition next = trace.get(i + 1);
            boolean left = !next.after().id().equals(next.before().id())
                    || next.kind() == ActionKind.SCROLL
                    || next.kind() == ActionKind.PORTRAIT;
            boolean menu = next.before().overlay()
                    && next.before().withRole(Control.Role.BUTTON).findAny().isEmpty();
            if ((left && !menu) || wordless) {
                pictures.add(ScreenPicture.small("After A" + (i + 1), next.before()));
            }
        }
        if (!last.after().readable() && !last.between().isEmpty()) {
            pictures.add(ScreenPicture.small(
                    "Briefly, during A" + trace.size(), last.between().get(0)));
        }
        pictures.add(ScreenPicture.large("After A" + trace.size() + ", the screen now", last.after()));
        return pictures;
    }

    private String text(Trace trace, Brief brief) {
        Transition last = trace.last();
        List<String> parts = new ArrayList<>();
        section(parts, "your facts so far", facts);
        section(parts, "earlier screens, as last seen", earlierScreens(trace, brief.from()));
        parts.add(HistoryText.history(trace, HISTORY));
        section(
                parts,
                "screens on the way",
                IntStream.range(brief.from(), trace.size() - 1)
                        .filter(i -> HistoryText.showsNews(trace.get(i)))
                        .mapToObj(i -> "after A" + (i + 1) + ": "
                                + ScreenText.gist(trace.get(i).after(), LONGEST_LINE))
                        .toList());
        parts.add(
                (brief.from() == trace.size() - 1 ? "Judge action A" : "Judge actions A" + (brief.from() + 1) + " to A")
                        + trace.size()
                        + (brief.from() == 0 ? ", and the first screen, as action 0." : ".")
                        + (last.stable() ? "" : " The screen was still changing when the last picture was taken."));
        boolean ofStep = !brief.step().isEmpty();
        section(
                parts,
                ofStep ? "the step being played" : "why the tester did this",
                List.of(ofStep ? brief.step() : last.context().intent()));
        section(
                parts,
                "the step is now over; rule on each of its author's expectations",
                numbered(brief.expectations()));
        section(parts, "noticed by the runner", brief.remarks());
        section(
                parts,
                "oracles: what bug reporters expected after like actions, which holds only if their situation has come about",
                numbered(brief.oracles().expected().stream()
                        .map(ModelDetector::withSituation)
                        .toList()));
        section(
                parts,
                "symptoms: old bugs to look out for, which never say what should happen",
                brief.oracles().symptoms().stream().map(Hint::text).toList());
        section(parts, "why reviewers rejected reports about this screen", latest(brief.rejections(), 4));
        section(
                parts,
                "already reported",
                numbered(brief.raised().stream()
                        .map(raised -> raised.wording().summary())
                        .toList()));
        parts.add(ScreenText.controls(last.after()));
        return String.join("\n\n", parts);
    }

    /** The last sight of the screen that is in front now, and of those visited most recently, oldest first. */
    private static List<String> earlierScreens(Trace trace, int from) {
        Map<String, String> sights = new LinkedHashMap<>();
        String present = trace.last().after().id();
        for (int i = from; i >= 0; i--) {
            View view = trace.get(i).before();
            if (view.readable() && (sights.size() < EARLIER_SCREENS || view.id().equals(present))) {
                sights.putIfAbsent(view.id(), "before A" + (i + 1) + ": " + ScreenText.gist(view, LONGEST_LINE));
            }
        }
        return Lists.reverse(List.copyOf(sights.values()));
    }

    private static String withSituation(Hint oracle) {
        String before = String.join("; ", oracle.preconditions());
        return oracle.text() + (before.isEmpty() ? "" : " (after: " + Words.shortened(before, 200) + ")");
    }

    private static List<String> numbered(List<String> lines) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> (i + 1) + ". " + lines.get(i))
                .toList();
    }

    private static List<String> latest(List<String> lines, int most) {
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }

    private static void section(List<String> parts, String label, List<String> lines) {
        if (!lines.isEmpty()) {
            parts.add(Quoted.data(
                    label,
                    lines.stream()
                            .map(line -> Words.shortened(line, LONGEST_LINE + 20))
                            .collect(Collectors.joining("\n"))));
        }
    }
}
