package showrunner.reports.journal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import showrunner.scenarios.Scenario;

/** Sorts the interleaved entries of a journal into plays, so that a scenario played again counts once. */
final class Plays {
    private final List<Play> plays = new ArrayList<>();
    private final boolean live;

    private Plays(boolean live) {
        this.live = live;
    }

    static List<Play> of(List<JournalEntry> entries, boolean live) {
        List<List<JournalEntry>> groups = new ArrayList<>();
        Map<Integer, List<JournalEntry>> current = new LinkedHashMap<>();
        for (JournalEntry entry : entries) {
            int number = entry.event().play();
            List<JournalEntry> group = current.get(number);
            if (entry.event() instanceof Event.ScenarioStarted) {
                // Events that came before the first start of their play belong to it; a second start opens a new one.
                if (group == null || group.stream().anyMatch(e -> e.event() instanceof Event.ScenarioStarted)) {
                    group = new ArrayList<>();
                }
                groups.add(group);
            } else if (group == null) {
                group = new ArrayList<>();
            }
            current.put(number, group);
            group.add(entry);
        }
        var sorted = new Plays(live);
        groups.forEach(sorted::add);
        return sorted.plays.stream()
                .sorted(Comparator.comparingInt(Plays::firstNumber))
                .toList();
    }

    private void add(List<JournalEntry> group) {
        List<Event> events = group.stream().map(JournalEntry::event).toList();
        var start = (Event.ScenarioStarted) events.stream()
                .filter(Event.ScenarioStarted.class::isInstance)
                .findFirst()
                .orElseThrow();
        List<Play> attempts = new ArrayList<>();
        plays.stream()
                .filter(earlier -> same(earlier.scenario(), start.scenario()) && earlier.givenUp())
                .findFirst()
                .ifPresent(earlier -> {
                    attempts.addAll(earlier.attempts());
                    attempts.add(earlier);
                });
        plays.removeAll(attempts);
        List<JournalEntry> played = group.stream()
                .filter(entry -> !(entry.event() instanceof Event.Compared))
                .toList();
        plays.add(new Play(start, events, duration(played), List.copyOf(attempts), live));
    }

    /** Up to the play's end, since a resumed run may add to it days later. */
    private static Duration duration(List<JournalEntry> group) {
        JournalEntry end = group.stream()
                .filter(entry -> entry.event() instanceof Event.ScenarioEnded)
                .findFirst()
                .orElse(group.get(group.size() - 1));
        return Duration.between(group.get(0).time(), end.time()).abs();
    }

    private static boolean same(Scenario one, Scenario other) {
        return one.id().equals(other.id()) && one.origin().equals(other.origin());
    }

    private static int firstNumber(Play play) {
        return (play.attempts().isEmpty() ? play : play.attempts().get(0)).number();
    }
}
