package showrunner.links.suspects;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.recording.PlayLinks;
import showrunner.links.recording.R8Mapping;
import showrunner.links.source.SourceTree;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Run;

/** Names the suspects of one run's findings and differences. */
public final class RunSuspects {
    private final Run run;
    private final SourceTree tree;
    private final SourceClues sourceClues;
    private final CodeSpectrum spectrum;

    /** @param others the stored links of the stories that this run did not play */
    public RunSuspects(
            Run run,
            List<PlayLinks> plays,
            List<StoryLinks> others,
            SourceTree tree,
            R8Mapping mapping,
            RecentChange recent) {
        this.run = run;
        this.tree = tree;
        this.sourceClues = new SourceClues(tree, mapping, recent);
        this.spectrum = new CodeSpectrum(Stream.concat(
                        plays.stream()
                                .filter(play -> play.basis() != StoryLinks.Basis.INFERRED)
                                .flatMap(RunSuspects::passed),
                        others.stream()
                                .filter(story -> story.basis() != StoryLinks.Basis.INFERRED)
                                .flatMap(story -> story.steps().stream()))
                .toList());
    }

    public List<Suspect> of(Finding finding, PlayLinks play) {
        return of(ShownFault.of(finding, play, run));
    }

    public List<Suspect> of(Difference difference, PlayLinks play) {
        return of(ShownFault.of(difference, play));
    }

    private List<Suspect> of(ShownFault fault) {
        List<Clue> clues = new ArrayList<>(sourceClues.of(fault));
        PlayLinks play = fault.play();
        if (play.basis() != StoryLinks.Basis.INFERRED) {
            clues.addAll(spectrum.clues(fault, tree));
        }
        // The names in a shrunk baseline are those of another mapping.
        if (play.basis() == StoryLinks.Basis.RECORDED) {
            clues.addAll(BaselineBranches.clues(
                    fault,
                    CodeLog.ofBaseline(run.folder(), play.play().number()).read(),
                    tree));
        }
        return SuspectRanking.of(clues);
    }

    private static Stream<StepLinks> passed(PlayLinks play) {
        Set<Integer> failed = Stream.concat(
                        play.play().findings().stream().map(Finding::action),
                        play.play().differences().stream()
                                .map(difference ->
                                        ShownFault.of(difference, play).action()))
                .collect(Collectors.toSet());
        return play.byAction().entrySet().stream()
                .filter(action -> !failed.contains(action.getKey()))
                .map(Map.Entry::getValue);
    }
}
