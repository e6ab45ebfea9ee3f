package showrunner.reproduction.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.reports.journal.Event;
import showrunner.scenarios.Scenario;

/**
 * One telling of the way to the failure: a report's steps, another case of it, or its title.
 *
 * @param main whether these are the steps to which the report's expected and actual results belong
 */
public record StepSequence(Scenario scenario, List<ReportedAction> leads, boolean main) {
    private static final int MOST_LEADS = 60;
    private static final int MOST_REPEATS = 12;

    static StepSequence of(Scenario scenario, StepParser parser, boolean main) {
        List<ReportedAction> leads = new ArrayList<>();
        for (String precondition : scenario.preconditions()) {
            parser.parse(precondition).forEach(action -> leads.add(new ReportedAction(Goal.of(action), Event.NONE)));
        }
        for (int step = 0; step < scenario.steps().size(); step++) {
            for (StepAction action : parser.parse(scenario.steps().get(step).text())) {
                leads.addAll(Collections.nCopies(
                        Math.min(action.times(), MOST_REPEATS), new ReportedAction(Goal.of(action), step)));
            }
        }
        // Every attempt begins with the app just started.
        return new StepSequence(
                scenario,
                leads.stream()
                        .dropWhile(lead -> lead.action().verb() == ActionKind.LAUNCH)
                        .limit(MOST_LEADS)
                        .toList(),
                main);
    }

    /** The lead at that place; empty once they are all behind. */
    public Optional<ReportedAction> lead(int index) {
        return index < leads.size() ? Optional.of(leads.get(index)) : Optional.empty();
    }

    List<String> actions() {
        return leads.stream().map(lead -> lead.action().describe()).toList();
    }
}
