package showrunner.agents.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** What is left to play of a suite whose run was cut short. */
public final class Resumption {
    private final Run run;
    private final List<Scenario> scenarios;
    private boolean continued;

    public Resumption(Run run, List<Scenario> scenarios) {
        if (!run.command().equals("run")) {
            throw new BadRunException(
                    "The run " + run.name() + " was made by \"" + run.command() + "\", and cannot be resumed.");
        }
        this.run = run;
        this.scenarios = scenarios;
    }

    public static int nextPlay(Run run) {
        return run.events().stream().mapToInt(Event::play).max().orElse(Event.NONE) + 1;
    }

    /** The earlier run, if its results are known to be of this build and it has something left to play. */
    public Optional<Run> continuedOn(String build, Consumer<String> notes) {
        List<Event.BuildSeen> builds = run.events(Event.BuildSeen.class);
        boolean same = !builds.isEmpty()
                && builds.stream().allMatch(seen -> seen.build().equals(build));
        // The run that was meant may have been killed before it had a journal, and a version need not tell builds
        // apart.
        boolean finished = run.ended()
                && scenarios.stream()
                        .allMatch(scenario -> earlier(scenario)
                                .filter(play -> whyAgain(play, scenario).isEmpty())
                                .isPresent());
        continued = same && !finished;
        if (!continued) {
            notes.accept(
                    "The run " + run.name() + (same ? " has nothing left to play" : " is not known to be of this build")
                            + ", so every scenario is played in a new run.");
        }
        return continued ? Optional.of(run) : Optional.empty();
    }

    /** The scenarios to play. The journal is told that their earlier plays no longer count. */
    public List<Scenario> remaining(Journal journal) {
        if (!continued) {
            return scenarios;
        }
        List<Scenario> remaining = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            Optional<Play> earlier = earlier(scenario);
            Optional<String> reason = earlier.flatMap(play -> whyAgain(play, scenario));
            if (earlier.isEmpty() || reason.isPresent()) {
                remaining.add(scenario);
            }
            reason.ifPresent(why ->
                    journal.append(new Event.Abandoned(earlier.orElseThrow().number(), why)));
        }
        String text = "Resuming: " + remaining.size() + " of " + scenarios.size() + " scenarios are left to play.";
        journal.append(new Event.Noted(Event.NONE, Level.INFO, text));
        return remaining;
    }

    private Optional<Play> earlier(Scenario scenario) {
        return run.plays().stream()
                .filter(play -> play.scenario().id().equals(scenario.id()))
                .findFirst();
    }

    private static Optional<String> whyAgain(Play play, Scenario now) {
        if (!script(play.scenario()).equals(script(now))) {
            return Optional.of(now.origin() + " was edited since it was played.");
        }
        boolean settled = play.status() == RunStatus.COMPLETED || play.status() == RunStatus.INCOMPLETE;
        return settled ? Optional.empty() : Optional.of(now.origin() + " was not played to its end.");
    }

    /** What decides how a scenario is played and judged, unlike its name and its line numbers. */
    private static List<Object> script(Scenario scenario) {
        return List.of(
                scenario.preconditions(),
                scenario.steps().stream().map(Step::text).toList(),
                scenario.steps().stream().map(Step::expectations).toList(),
                scenario.expected());
    }
}
