package showrunner.agents.reproduce.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.agents.matching.ControlMatcher;
import showrunner.agents.orchestrator.Cast;
import showrunner.agents.orchestrator.Production;
import showrunner.agents.reproduce.report.Account;
import showrunner.agents.reproduce.report.Clues;
import showrunner.agents.reproduce.report.Complaint;
import showrunner.agents.reproduce.report.Lead;
import showrunner.agents.stage.AvoidList;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;

/** All that can be tried on a screen with some of a report's steps left. */
public final class Repertoire {
    private static final double OVERTAKEN = 0.5;
    private static final double UNLIKELY = 0.1;

    private final StepOptions steps;
    private final FreeOptions free;
    private final AvoidList avoid;

    public Repertoire(Complaint complaint, Production production) {
        Cast cast = production.cast();
        var matcher = new ControlMatcher(cast.similarity());
        var clues = new Clues(complaint);
        this.steps = new StepOptions(matcher, clues);
        this.free = new FreeOptions(
                matcher, clues, new Signposts(matcher, cast.parser(), cast.stepKnowledge(), production.atlas()));
        this.avoid = production.rules().avoid();
    }

    /** The ways to play a step, best first. One with no moves means that it is done already. */
    public List<Option> matches(Lead lead, View view, Take take) {
        Stream<Option> done = steps.done(lead, view, take)
                ? Stream.of(new Option(Option.Kind.STEP, 1, List.of(), false))
                : Stream.empty();
        return Stream.concat(done, steps.of(lead, view, take).stream())
                .filter(option -> allowed(option, view))
                .toList();
    }

    /**
     * @param next the index of the account's next lead
     * @param inApp false while another app is in front, whose controls are not the search's to try
     */
    public List<Option> of(Account account, int next, View view, Take take, boolean inApp) {
        Optional<Lead> lead = account.lead(next);
        List<Option> options =
                new ArrayList<>(lead.map(found -> matches(found, view, take)).orElse(List.of()));
        boolean inSight = evident(options);
        if (inApp) {
            free.of(new FreeOptions.Moment(view, take, lead.map(Lead::goal).orElse(null), inSight)).stream()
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
                            || account.lead(next + 1)
                                    .filter(after -> after.aimed() && evident(matches(after, view, take)))
                                    .isPresent());
            options.add(new Option(Option.Kind.SKIP, overtaken ? Option.EVIDENT : UNLIKELY, List.of(), false));
        }
        return options;
    }

    private static boolean evident(List<Option> matches) {
        return !matches.isEmpty() && matches.get(0).promise() >= ControlMatcher.SURE;
    }

    private boolean allowed(Option option, View view) {
        return option.moves().stream()
                .allMatch(move -> avoid.forbidding(move.action(), view).isEmpty());
    }
}
