package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;

/** The graph and the app map in Chromium, as one workspace grows: no graph, an empty one, a built one, then runs. */
@Tag("programs")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GraphAndMapPagesTest {
    private static final String STORY = """
            # Wind down
            1. Open "Deep Field"
            2. Play the newest episode
            3. Open the player and tap "Sleep timer"
            4. Tap "Cancel"
            """;

    private Path folder;
    private Path workspace;
    private ReviewerBrowser browser;
    private Served served;

    @BeforeAll
    void serve(@TempDir Path temporary) throws IOException {
        folder = temporary;
        workspace = Workspace.open(folder.resolve("workspace")).root();
        served = new Served(workspace, "");
        browser = new ReviewerBrowser();
    }

    @AfterAll
    void stop() throws InterruptedException {
        browser.close();
        served.close();
    }

    @Test
    @Order(1)
    void aCommandInAMessageIsShownAsCode() {
        browser.open(served.address() + "#graph");

        browser.see(".rows code", "showrunner kg build SOURCE");
    }

    @Test
    @Order(2)
    void aGraphWithNoStepsSaysHowToGetSome() throws IOException {
        Path tracker = Files.writeString(
                folder.resolve("few.json"), "[{\"number\": 900, \"title\": \"Thanks\", \"body\": \"Thanks\"}]");
        Cli.run("kg", "build", tracker, "--workspace", workspace);
        browser.open(served.address() + "#graph");

        browser.see(".rows", "The graph has no steps yet");
    }

    @Test
    @Order(3)
    void aBuildShowsWithoutAReload() {
        browser.open(served.address() + "#graph");
        browser.see(".filters", "0 steps");
        assertThat(Cli.run("kg", "build", Cli.DEMO.resolve("tracker.json"), "--workspace", workspace)
                        .exit())
                .isZero();

        browser.see("a.row", "");
    }

    @Test
    @Order(4)
    void aSearchDuringALiveRunShowsItsOwnFirstStep() {
        browser.open(served.address() + "#graph");
        browser.see(".centre h2", "");
        var run = new SampleRun(Workspace.open(workspace)).play("Pin a note", "Pin it");
        browser.delayAnswers("/api/steps?", 2500);
        browser.search("sleep timer");
        browser.until(
                () -> {
                    run.add(new Event.Assumed(1, "Signed in"));
                    return browser.texts(".row b").get(0).contains("timer");
                },
                "the matches");
        run.finish();

        browser.seeOnly(".centre h2", browser.texts(".row b").get(0));
    }

    @Test
    @Order(5)
    void aRememberedPlayShowsItsPlanAndTheKnowledgeBehindIt() throws IOException {
        Path story = Files.writeString(folder.resolve("wind-down.md"), STORY);
        Path crash = Cli.DEMO.resolve("scenarios/remove-playing-podcast.md");
        browser.open(report(play(story, crash)).toUri().toString());
        List<String> plans = browser.texts(".play:first-of-type :is(.plan, .script .citations)");
        assertThat(plans).isNotEmpty();

        browser.open(report(play(story)).toUri().toString());
        browser.see(".badge", "remembered");
        assertThat(browser.texts(".play :is(.plan, .script .citations)")).isEqualTo(plans);
    }

    @Test
    @Order(6)
    void aControlThatCrashedTheAppIsNotCalledUntried() {
        browser.open(served.address() + "#map");
        browser.click(".place", "crashed");

        browser.see(".panel [aria-label='Crashed or froze']", "Tap \"Open podcast\" crashed the app");
        assertThat(browser.texts(".panel [aria-label='Not tried yet'] li"))
                .noneMatch(it -> it.contains("Open podcast"));
    }

    @Test
    @Order(7)
    void actionsNameTheirRowsAndArrowsTheirActions() {
        browser.open(served.address() + "#map");
        browser.click(".place", "Podcast");

        browser.see(".panel li", "Tap \"Play\" next to \"");
        browser.see(".wires text", "Tap \"Deep Field\"");
        assertThat(browser.flaws()).isEmpty();
    }

    @Test
    @Order(8)
    void theRouteToAScreenIsSavedAsAStoryThatEndsThere() {
        browser.open(served.address() + "#map");
        browser.click(".place", "Sleep timer");
        browser.downloadInto(folder);
        browser.click(".panel button", "Save as a story");
        Path story = folder.resolve("reach-sleep-timer.md");
        browser.awaitDownload(story);

        JsonNode result = play(story);
        assertThat(result.at("/runs/0/status").asText()).isEqualTo("completed");
        Run run = Run.read(report(result).getParent());
        List<Event.Acted> actions = run.plays().get(0).actions();
        assertThat(run.screen(actions.get(actions.size() - 1).after()).nodes())
                .anyMatch(node -> node.text().equalsIgnoreCase("Start"));
    }

    @Test
    @Order(9)
    void screensWithOneTitleAreToldApart() throws IOException {
        play(Files.writeString(folder.resolve("menus.md"), """
                1. Tap "More options"
                2. Go back
                3. Tap "Queue"
                4. Tap "More options"
                """));
        browser.open(served.address() + "#map");

        browser.see(".place b", "Menu, from Subscriptions");
        browser.see(".place b", "Menu, from Queue");
    }

    private JsonNode play(Path... stories) {
        List<Object> arguments = new ArrayList<>(List.of("run", "--json", "--workspace", workspace));
        arguments.addAll(List.of("--device", "embedded", "--app", Cli.DEMO.resolve("buggy.apk"), "--seed", 1));
        arguments.addAll(List.of(stories));
        return Cli.run(arguments.toArray()).json();
    }

    private static Path report(JsonNode result) {
        return Path.of(result.get("report").asText());
    }
}
