package showrunner.comparison;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;
import showrunner.trace.PresentTime;

/**
 * The runs on both builds, and what differs between them.
 *
 * @param beforeAgain a second run of some stories on the baseline; the first if there was none
 * @param afterAgain likewise on the new build
 */
record ComparedRuns(Run before, Run beforeAgain, Run after, Run afterAgain) {
    ComparedRuns(Run before, Run after) {
        this(before, before, after, after);
    }

    ComparedRuns withBeforeAgain(Run again) {
        return new ComparedRuns(before, again, after, afterAgain);
    }

    ComparedRuns withAfterAgain(Run again) {
        return new ComparedRuns(before, beforeAgain, after, again);
    }

    List<Scenario> differing() {
        return after.plays().stream()
                .map(Play::scenario)
                .filter(story -> !differences(story).isEmpty())
                .toList();
    }

    /** The first screen counts only for what no step shows too, as when the first step leaves it. */
    List<Difference> differences(Scenario story) {
        UnaryOperator<String> timeless = timeless(story);
        List<Difference> inSteps = between(story, one -> StepEnd.of(one.run(), one.play(), timeless));
        Set<String> told = inSteps.stream().flatMap(ComparedRuns::texts).collect(Collectors.toSet());
        Stream<Difference> atStart =
                between(story, one -> List.of(StepEnd.start(one.run(), one.play(), timeless))).stream()
                        .filter(difference -> !texts(difference).allMatch(told::contains));
        return Stream.concat(atStart, inSteps.stream()).toList();
    }

    private List<Difference> between(Scenario story, Function<PlayedStory, List<StepEnd>> ends) {
        Function<Run, List<StepEnd>> in =
                run -> PlayedStory.in(run, story).map(ends).orElse(List.of());
        return Differences.between(in.apply(before), in.apply(beforeAgain), in.apply(after), in.apply(afterAgain));
    }

    /** Masks the times of all plays in each. A fixed date or time that only one play took for the present would differ. */
    private UnaryOperator<String> timeless(Scenario story) {
        List<PresentTime> times = Stream.of(before, beforeAgain, after, afterAgain)
                .flatMap(run -> PlayedStory.in(run, story).stream())
                .map(PlayedStory::time)
                .toList();
        return text -> {
            String masked = text;
            for (PresentTime time : times) {
                masked = time.mask(masked);
            }
            return masked;
        };
    }

    private static Stream<String> texts(Difference difference) {
        return Stream.concat(difference.before().stream(), difference.after().stream());
    }
}
