package showrunner.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.graph.learnt.LearntMove;
import showrunner.graph.learnt.LearntStep;
import showrunner.graph.learnt.LearntSteps;
import showrunner.reports.Workspace;

class LearntStepsCommandsTest {
    @Test
    void learntStepsAreCountedAndFound(@TempDir Path workspace) {
        var move = new LearntMove(
                new LearntMove.ScreenConditions("editor", List.of(), ""),
                "Go back",
                List.of(),
                Action.of(ActionKind.BACK),
                null,
                null,
                "Go back");
        new LearntSteps(Workspace.open(workspace).graph().resolve("steps.jsonl"))
                .add(List.of(new LearntStep(
                        "Leave the editor",
                        "draft.md:3",
                        "0002",
                        true,
                        new LearntStep.WordLimits(List.of(), List.of()),
                        List.of(),
                        "Editor",
                        List.of(move),
                        new LearntStep.End("home", "Notes", List.of()))));

        assertThat(Cli.runWith(Map.of(), "kg", "stats", "--workspace", workspace)
                        .out())
                .contains("Plays have taught it 1 step.");
        JsonNode counts = Cli.runWith(Map.of(), "kg", "stats", "--json", "--workspace", workspace)
                .json();
        assertThat(List.of(
                        counts.get("learntSteps").asInt(), counts.get("steps").asInt()))
                .containsExactly(1, 0);
        assertThat(Cli.runWith(Map.of(), "kg", "search", "editor", "--workspace", workspace)
                        .out()
                        .lines())
                .containsExactly(
                        "Learnt from plays:",
                        "  Leave the editor",
                        "      on:       Editor",
                        "      moves:    Go back",
                        "      led to:   Notes",
                        "      from:     draft.md:3 (run 0002)");
        assertThat(Workspace.look(workspace).graph().resolve("neo4j")).doesNotExist();
    }
}
