package showrunner.benchmarks.changes;

import java.util.List;
import java.util.Optional;
import showrunner.graph.links.StoryLinks;
import showrunner.links.recording.PlayLinks;
import showrunner.links.recording.R8Mapping;
import showrunner.links.source.SourceTree;
import showrunner.links.suspects.RecentChange;
import showrunner.links.suspects.RunSuspects;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.Run;

/** The suspects of a run with recent changes left out of the ranking. */
public final class SuspectLists {
    private final List<PlayLinks> plays;
    private final RunSuspects suspects;

    /** @param known the links of the app's stories before the change */
    public SuspectLists(Run run, List<StoryLinks> known, SourceTree tree, R8Mapping mapping) {
        plays = run.plays().stream()
                .map(play -> PlayLinks.of(run, play, mapping))
                .toList();
        List<StoryLinks> others = known.stream()
                .filter(story -> run.plays().stream()
                        .noneMatch(play -> play.scenario().id().equals(story.id())))
                .toList();
        suspects = new RunSuspects(run, plays, others, tree, mapping, RecentChange.NONE);
    }

    public List<Suspect> of(Finding finding) {
        return suspects.of(
                finding,
                plays.stream()
                        .filter(play -> play.play().number() == finding.play())
                        .findFirst()
                        .orElseThrow());
    }

    /** Empty if nothing differs from the baseline. */
    public Optional<List<Suspect>> ofFirstDifference() {
        return plays.stream()
                .flatMap(play ->
                        play.play().differences().stream().limit(1).map(difference -> suspects.of(difference, play)))
                .findFirst();
    }

    /** From 1; 0 if the file is not among them. */
    public static int place(String path, List<Suspect> listed) {
        return listed.stream().map(Suspect::path).toList().indexOf(path) + 1;
    }
}
