package showrunner.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.Step;

/** The tool that plays whole stories: the user's files with their rights, or the client's own steps with none. */
final class StoryTool {
    private final KeptApp app;
    private final Path stories;

    StoryTool(KeptApp app, Path stories) {
        this.app = app;
        this.stories = stories.toAbsolutePath().normalize();
    }

    ToolAnswer play(JsonNode arguments) throws InterruptedException {
        if (arguments.has("path") == arguments.has("steps")) {
            throw new BadCallException("Give either \"path\" or \"steps\".");
        }
        RunSummary summary =
                arguments.has("path") ? playFiles(arguments.path("path").asText()) : playSteps(arguments);
        return ToolAnswer.of(RunText.of(summary));
    }

    private RunSummary playFiles(String name) throws InterruptedException {
        List<Scenario> scenarios = ScenarioFiles.read(List.of(inside(name)));
        return app.run(showrunner -> showrunner.run(scenarios));
    }

    private RunSummary playSteps(JsonNode arguments) throws InterruptedException {
        List<Step> steps = new ArrayList<>();
        for (JsonNode step : arguments.path("steps")) {
            List<String> expected =
                    step.path("expect").valueStream().map(JsonNode::asText).toList();
            steps.add(new Step(step.path("step").asText(), steps.size() + 1, expected));
        }
        Scenario story = Scenario.of("steps", arguments.path("name").asText("A coding agent's story"), List.of())
                .withSteps(steps);
        PlayLifecycle.Script script = session ->
                ScenarioRunner.ofUntrusted(session, story, Phase.STORY).play(RememberedPlay.NONE, Diversion.NONE);
        return app.run(showrunner ->
                showrunner.produce("mcp", open -> open.firstDevice().perform(story, script)));
    }

    private Path inside(String name) {
        try {
            Path file = stories.resolve(name).toRealPath();
            if (file.startsWith(stories.toRealPath())) {
                return file;
            }
        } catch (IOException | InvalidPathException e) {
            throw new BadCallException("There is no story \"" + name + "\" in " + stories + ".");
        }
        throw new BadCallException("\"" + name + "\" is outside " + stories + ", the folder of --stories.");
    }
}
