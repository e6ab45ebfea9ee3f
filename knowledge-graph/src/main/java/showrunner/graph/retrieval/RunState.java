package showrunner.graph.retrieval;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.graph.OracleQuery;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.StoryStep;

/** What a run has brought about and what its screen shows, held against what a report's outcome depends on. */
final class RunState {
    private static final double MET = 0.6;

    private final Language language;
    private final List<String> done;
    private final Set<String> shown;
    private final Set<String> known;

    RunState(Language language, OracleQuery query) {
        this.language = language;
        done = Stream.concat(query.history().stream(), Stream.of(query.step(), query.action()))
                .toList();
        shown = language.terms(query.screenTexts());
        known = new HashSet<>(language.terms(done));
        known.addAll(shown);
    }

    /** The reporter's preconditions, then the steps that came before the outcome's own. */
    static List<String> background(ReportedOutcome outcome) {
        return Stream.concat(
                        outcome.story().preconditions().stream(),
                        earlier(outcome).map(StoryStep::text))
                .toList();
    }

    private static Stream<StoryStep> earlier(ReportedOutcome outcome) {
        return outcome.story().steps().stream()
                .limit(outcome.position())
                .filter(step -> step.role() != Role.LAUNCH && step.role() != Role.REMARK);
    }

    boolean meetsPreconditions(ReportedOutcome outcome) {
        return outcome.story().preconditions().stream().allMatch(this::holds);
    }

    /**
     * The share of the earlier steps that this run has taken too. How one got to a place matters least, and where the
     * reporter did nothing else, another way there is as good.
     */
    double progress(ReportedOutcome outcome) {
        StoryStep own = outcome.story().steps().get(outcome.position());
        List<StoryStep> steps = Stream.concat(earlier(outcome), Stream.of(own).filter(step -> step.actions() > 1))
                .toList();
        double all = 0;
        double met = 0;
        for (StoryStep step : steps) {
            double weight = leadsThere(step) ? 0.4 : 1;
            all += weight;
            met += holds(step.text()) ? weight : 0;
        }
        double share = all == 0 ? 1 : met / all;
        return steps.stream().allMatch(this::leadsThere) ? MET + (1 - MET) * share : share;
    }

    private boolean leadsThere(StoryStep step) {
        return step.actions() == 1 && (step.role() == Role.NAVIGATION || language.opensMenu(step.text()));
    }

    private boolean holds(String wanted) {
        if (language.subject(wanted).terms().isEmpty()) {
            return true;
        }
        // The latest of the closest decides: a setting may have been turned on and then off again.
        String closest = "";
        double most = 0;
        for (String line : done) {
            double cover = language.cover(wanted, language.subject(line).terms());
            if (cover > 0 && cover >= most) {
                closest = line;
                most = cover;
            }
        }
        boolean contradicted = language.opposed(wanted, closest)
                || language.subject(wanted).negated()
                        != language.subject(closest).negated();
        return !contradicted && language.cover(wanted, known) >= MET;
    }

    /** From 0.4 for an outcome that names controls which the screen lacks, to 1 for one whose words are all on it. */
    double fitToScreen(ReportedOutcome outcome) {
        if (shown.isEmpty()) {
            return 0.9;
        }
        double named = language.quoted(outcome.text()).stream()
                .filter(control -> !language.subject(control).terms().isEmpty())
                .mapToDouble(control -> language.cover(control, known))
                .average()
                .orElse(1);
        return (0.5 + 0.5 * named) * (0.8 + 0.2 * language.cover(outcome.text(), shown));
    }
}
