package showrunner.links;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.graph.links.CodeLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.changes.PartChange;
import showrunner.links.changes.SourceChange;
import showrunner.links.recording.PlayLinks;
import showrunner.links.recording.R8Mapping;
import showrunner.links.recording.ShownSources;
import showrunner.links.selection.StorySelection;
import showrunner.links.source.SourceTree;
import showrunner.links.suspects.RecentChange;
import showrunner.links.suspects.RunSuspects;
import showrunner.reports.RunReports;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StoryChoice;
import showrunner.reports.journal.UnreachedCode;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;

/**
 * A run whose links are stored in the graph. With the app's source, its findings get suspects, and it can play only what
 * a change affects.
 */
public final class LinkedRun {
    private final Workspace workspace;
    private final CodeLinks links;
    private final @Nullable AppSource source;
    private final @Nullable UnreachedStories writer;
    private final Consumer<String> notes;

    /**
     * @param source null to store the links and no more
     * @param writer null to write no stories
     */
    public LinkedRun(
            Path workspace, @Nullable AppSource source, @Nullable UnreachedStories writer, Consumer<String> notes) {
        this.workspace = Workspace.look(workspace);
        this.links = new CodeLinks(this.workspace.graph());
        this.source = source;
        this.writer = writer;
        this.notes = notes;
    }

    /**
     * @param storyPaths the files and folders that the stories were read from
     * @param player plays the stories that are chosen, in their order; there may be none
     */
    public RunSummary run(List<Scenario> stories, List<Path> storyPaths, Function<List<Scenario>, RunSummary> player) {
        if (source == null) {
            RunSummary summary = player.apply(stories);
            store(summary.run(), R8Mapping.NONE, null);
            return summary;
        }
        List<Path> own =
                Stream.concat(Stream.of(workspace.root()), storyPaths.stream()).toList();
        AppSource code = source;
        String ref = code.changedSince().orElse(null);
        Run run;
        if (ref == null) {
            run = player.apply(stories).run();
            accuse(run, code, () -> code.latestCommits(own));
        } else {
            run = runChanged(stories, code, ref, code.changeSince(ref, own), player);
        }
        return RunReports.write(run.folder());
    }

    private Run runChanged(
            List<Scenario> stories,
            AppSource code,
            String ref,
            SourceChange change,
            Function<List<Scenario>, RunSummary> player) {
        List<Map.Entry<Scenario, StoryChoice>> choices =
                new StorySelection(stories, links, change, code.tree()).choices();
        List<Scenario> chosen = choices.stream()
                .filter(choice -> choice.getValue().chosen())
                .map(Map.Entry::getKey)
                .toList();
        notes.accept("Playing " + chosen.size() + " of " + Plain.count(stories.size(), "scenario")
                + " for the change since " + ref + ".");
        Run run = player.apply(chosen).run();
        accuse(run, code, () -> RecentChange.since(ref, change));
        // By the new links, since only this build has the new code.
        List<PartChange> unreached =
                run.ended() ? new StorySelection(stories, links, change, code.tree()).unreached() : List.of();
        try (Journal journal = workspace.resume(run.folder())) {
            Map<String, Path> written = writer == null ? Map.of() : writer.write(unreached, stories, journal);
            journal.append(new Event.Selected(
                    ref,
                    choices.stream().map(Map.Entry::getValue).toList(),
                    unreached.stream()
                            .map(part -> new UnreachedCode(
                                    part.file().path(),
                                    part.line(),
                                    part.part().title(),
                                    Objects.toString(written.get(part.file().path()), "")))
                            .toList()));
        }
        return run;
    }

    private List<PlayLinks> store(Run run, R8Mapping mapping, @Nullable SourceTree tree) {
        List<PlayLinks> plays = run.plays().stream()
                .filter(play -> play.start().first() != null)
                .map(play -> PlayLinks.of(run, play, mapping))
                .toList();
        try {
            boolean onChange = source != null && source.changedSince().isPresent();
            plays.stream().map(play -> play.story(tree)).forEach(onChange ? links::putOnChange : links::put);
        } catch (GraphException e) {
            notes.accept("The links to the code were not stored: " + e.getMessage());
        }
        return plays;
    }

    /** Stores the links, and gives each finding and difference its suspects. */
    private void accuse(Run run, AppSource code, Supplier<RecentChange> recent) {
        List<PlayLinks> plays = store(run, code.mapping(), code.tree());
        try (Journal journal = workspace.resume(run.folder())) {
            journal.append(new Event.SourceRead(code.tree().files().size()));
            mismatch(plays, code.tree()).ifPresent(warning -> {
                notes.accept(warning);
                journal.append(new Event.Noted(Event.NONE, Level.WARNING, warning));
            });
            if (run.findings().isEmpty()
                    && run.plays().stream().allMatch(play -> play.differences().isEmpty())) {
                return;
            }
            List<StoryLinks> others = links.all().stream()
                    .filter(story -> run.plays().stream()
                            .noneMatch(play -> play.scenario().id().equals(story.id())))
                    .toList();
            var suspects = new RunSuspects(run, plays, others, code.tree(), code.mapping(), recent.get());
            plays.forEach(play -> accuse(play, suspects, journal));
        }
        Run.read(run.folder()).findings().forEach(workspace.findings()::keepSuspects);
    }

    private static void accuse(PlayLinks links, RunSuspects suspects, Journal journal) {
        Play play = links.play();
        for (Finding finding : play.findings()) {
            if (finding.play() == play.number()) {
                journal.append(new Event.Found(play.number(), finding.withSuspects(suspects.of(finding, links))));
            }
        }
        for (Event.Compared compared :
                play.differences().isEmpty() ? List.<Event.Compared>of() : play.events(Event.Compared.class)) {
            journal.append(new Event.Compared(
                    play.number(),
                    compared.baseline(),
                    compared.findings(),
                    compared.differences().stream()
                            .map(difference -> difference.withSuspects(suspects.of(difference, links)))
                            .toList()));
        }
    }

    private static Optional<String> mismatch(List<PlayLinks> plays, SourceTree tree) {
        if (plays.stream().anyMatch(PlayLinks::shrunk)) {
            return Optional.of(
                    "This build's classes are renamed, so links come from its screens alone. Name its mapping file with --mapping.");
        }
        var screens = new ShownSources(tree);
        boolean met = plays.stream()
                .anyMatch(play -> play.byAction().values().stream()
                        .anyMatch(action -> !screens.of(action, play.basis()).isEmpty()));
        return met || plays.isEmpty()
                ? Optional.empty()
                : Optional.of("Nothing that the app ran or showed is in --source. Is it this app's source?");
    }
}
