package showrunner.reproduction.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RunContext;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.matching.ControlMatcher;
import showrunner.device.ActionKind;
import showrunner.reproduction.report.ParsedReport;
import showrunner.reproduction.report.ReportWords;
import showrunner.reproduction.report.ReportedAction;
import showrunner.reproduction.report.StepSequence;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** All that can be tried on a screen with some of a report's steps left. */
public final class OptionSource {
    private static final double OVERTAKEN = 0.5;
    private static final double UNLIKELY = 0.1;

    private final StepOptions steps;
    private final FreeOptions free;
    private final ActionGuard guard;

    public OptionSource(ParsedReport parsed, PlaySession session) {
        RunContext runContext = session.runContext();
        AgentResources resources = runContext.resources();
        var matcher = new ControlMatcher(resources.similarity());
        var reportWords = new ReportWords(parsed);
        this.steps = new StepOptions(matcher, reportWords);
        this.free = new FreeOptions(
                matcher,
                reportWords,
                new KnownWays(matcher, resources.parser(), resources.stepKnowledge(), runContext.navigator()));
        this.guard = session.guard();
    }

    /** The ways to play a step, best first. One with no moves means that it is done already. */
    public List<Option> matches(ReportedAction lead, View view, Trace trace) {
        Stream<Option> done = steps.done(lead, view, trace)
                ? Stream.of(new Option(Option.Kind.STEP, 1, List.of(), false))
                : Stream.empty();
        return Stream.concat(done, steps.of(lead, view, trace).stream())
                .filter(option -> allowed(option, view))
                .toList();
    }

    /**
     * @param next the index of the sequence's next lead
     * @param inApp false while another app is in front, whose controls are not the search's to try
     */
    public List<Option> of(StepSequence sequence, int next, View view, Trace trace, boolean inApp) {
        Optional<ReportedAction> lead = sequence.lead(next);
        List<Option> options =
                new ArrayList<>(lead.map(found -> matches(found, view, trace)).orElse(List.of()));
        boolean inSight = evident(options);
        if (inApp) {
            free
                    .of(new FreeOptions.Moment(
                            view, trace, lead.map(ReportedAction::goal).orElse(null), inSight))
                    .stream()
                    .filter(option -> allowed(option, view))
                    .forEach(options::add);
        } else {
            options.removeIf(option -> option.promise() < Option.EVIDENT);
            options.add(
                    Option.of(Option.Kind.SEQUEL, inSight ? OVERTAKEN : Option.EVIDENT, Moves.of(ActionKind.LAUNCH)));
        }
        if (lead.isPresent()) {
            boolean overtaken = !inSight
                    && (lead.get().dispensable()
                            || sequence.lead(next + 1)
                                    .filter(after -> after.aimed() && evident(matches(after, view, trace)))
                                    .isPresent());
            options.add(new Option(Option.Kind.SKIP, overtaken ? Option.EVIDENT : UNLIKELY, List.of(), false));
        }
        return options;
    }

    private static boolean evident(List<Option> matches) {
        return !matches.isEmpty() && matches.get(0).promise() >= ControlMatcher.SURE;
    }

    private boolean allowed(Option option, View view) {
        return option.moves().stream().allMatch(move -> guard.mayTry(move.action(), view));
    }
}
