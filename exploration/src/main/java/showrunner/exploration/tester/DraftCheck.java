package showrunner.exploration.tester;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import showrunner.agents.OpenRun;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.exploration.stories.StoryFolder;
import showrunner.language.Words;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.ScenarioText;
import showrunner.scenarios.Step;

/** Finds the stories that pass with no model, by playing their files in a workspace that knows nothing of the app. */
final class DraftCheck {
    private DraftCheck() {}

    /**
     * @param scratch a folder to work in, which is deleted
     * @param builtin gives the options for the built-in agents on the same app, in a workspace
     * @return empty if it could not be found out, as when the device was lost
     */
    static Optional<List<Scenario>> passing(List<Scenario> drafts, Path scratch, Function<Path, Options> builtin) {
        try {
            var files = new StoryFolder(scratch.resolve("stories"));
            Map<String, Scenario> draftsById = new HashMap<>();
            List<Scenario> read = new ArrayList<>();
            for (Scenario draft : drafts) {
                readBack(files.add(draft), draft).ifPresent(scenario -> {
                    draftsById.put(scenario.id(), draft);
                    read.add(scenario);
                });
            }
            int longest =
                    read.stream().mapToInt(story -> story.steps().size()).max().orElse(0);
            Options options = builtin.apply(scratch.resolve("workspace"))
                    .graph(null)
                    .maxActions(Math.max(Options.MAX_ACTIONS, 2 * longest))
                    .shrinkActions(0);
            Run run = new Showrunner(options)
                    .produce("run", open -> play(open, read))
                    .run();
            if (!run.ended() || run.plays().stream().anyMatch(play -> play.status() == RunStatus.ERROR)) {
                return Optional.empty();
            }
            return Optional.of(run.plays().stream()
                    .filter(play -> play.result() == StoryResult.COMPLETED)
                    .filter(play -> play.findings().stream().noneMatch(Finding::open))
                    .map(play -> Objects.requireNonNull(
                            draftsById.get(play.scenario().id())))
                    .toList());
        } finally {
            Disk.delete(scratch);
        }
    }

    /** A file is the user's own when they run it, so it must name no secret, and hold no step but the draft's. */
    private static Optional<Scenario> readBack(Path file, Scenario draft) {
        if (!Words.placeholders(ScenarioText.write(draft)).isEmpty()) {
            return Optional.empty();
        }
        try {
            return ScenarioFiles.read(List.of(file)).stream()
                    .filter(scenario -> texts(scenario).equals(texts(draft)))
                    .findFirst();
        } catch (BadScenarioException e) {
            return Optional.empty();
        }
    }

    private static List<String> texts(Scenario scenario) {
        return scenario.steps().stream().map(Step::text).toList();
    }

    private static void play(OpenRun open, List<Scenario> stories) {
        PlayLifecycle device = open.firstDevice();
        for (Scenario story : stories) {
            if (!open.runContext().stopped()) {
                device.perform(
                        story,
                        session -> ScenarioRunner.ofUntrusted(session, story, Phase.STORY)
                                .play(RememberedPlay.NONE, Diversion.NONE));
            }
        }
    }
}
