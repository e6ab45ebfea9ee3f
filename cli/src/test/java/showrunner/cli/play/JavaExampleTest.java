package showrunner.cli.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.cli.Cli;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.ScenarioFiles;

/** The example in docs/testing.md. */
class JavaExampleTest {
    private static final String APK = Cli.DEMO.resolve("fixed.apk").toString();
    private static final Path STORY = Cli.DEMO.resolve("scenarios/remove-playing-podcast.md");

    @Test
    void removingAPodcastBreaksNothing(@TempDir Path workspace) {
        var options = new Options(workspace).device("embedded", APK).graph(null);

        Run run =
                new Showrunner(options).run(ScenarioFiles.read(List.of(STORY))).run();

        assertEquals(RunStatus.COMPLETED, run.plays().get(0).status());
        assertEquals(List.of(), run.findings());
    }
}
