package showrunner.cli.play;

import java.util.List;
import showrunner.agents.Options;
import java.nio.file.Path;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.ScenarioFiles;
import showrunner.agents.Showrunner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.assertEquals;

import showrunner.cli.Cli;

/** The example in docs/testing.md. */
class JavaExampleTest {
    private static final String APK = Cli.DEMO.resolve("fixed.apk").toString();
    private static final Path STORY = Cli.DEMO.resolve("scenarios/remove-playing-podcast.md");

    @Test
    void removingAPodcastBreaksNothing(@TempDir Path workspace) {
        var options = new Options(workspace).device("embedded", APK).graph(null);

        Run run = new Showrunner(options).run(ScenarioFiles.read(List.of(STORY))).run();

        assertEquals(RunStatus.COMPLETED, run.plays().get(0).status());
        assertEquals(List.of(), run.findings());
    }
}
