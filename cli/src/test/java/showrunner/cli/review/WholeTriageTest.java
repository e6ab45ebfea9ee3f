package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import showrunner.cli.Cli;

/** Real runs on the demo app, a real graph and Chromium. Only the tracker that is filed to is a stand-in. */
@Tag("programs")
class WholeTriageTest {
    private static final String TITLE = ".finding h2";
    private static final String TURN = """
            # Turn the phone over a form
            1. Tap "Add podcast"
            2. Type "Recommended at lunch" in the description
            3. Rotate the phone to landscape
            """;

    private @TempDir Path folder;
    private ReviewerBrowser browser;

    @Test
    void whatAReviewerDecidesInTheBrowserHoldsOnAFreshRunner() throws Exception {
        Path workspace = folder.resolve("reviewer");
        assertThat(Cli.run("kg", "build", Cli.DEMO.resolve("tracker.json"), "--workspace", workspace)
                        .exit())
                .isZero();
        Cli first = play(workspace);
        assertThat(first.exit()).as(first.err()).isEqualTo(1);
        assertThat(Cli.run("findings", "export", "--format=maestro", "--kind=functional", "--workspace", workspace)
                        .out())
                .endsWith("{assertVisible: \".*Recommended at lunch.*\"}]}\n");

        try (var github = new FakeGitHub();
                var served = new Served(workspace, github.target());
                var chromium = new ReviewerBrowser()) {
            browser = chromium;
            browser.open(served.address());
            triage(github);
            lookAtTheGraphAndTheMap();
            assertThat(browser.errors()).isEmpty();

            browser.open(Path.of(first.json().get("report").asText()).toUri().toString());
            audit("h1", "defects");
        }

        Path runner = Files.createDirectory(folder.resolve("runner"));
        Files.copy(workspace.resolve("verdicts.jsonl"), runner.resolve("verdicts.jsonl"));
        Cli second = play(runner, "--no-graph");

        assertThat(second.json().findValuesAsText("summary"))
                .contains("A removed podcast crashes the player")
                .noneMatch(summary -> summary.contains("rotation"));
        assertThat(second.err()).contains("1 finding kept quiet by a verdict.");
        assertThat(second.exit()).as(second.err()).isZero();
    }

    private Cli play(Path workspace, Object... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("run", "--json", "--workspace", workspace));
        arguments.add(Cli.DEMO.resolve("scenarios/remove-playing-podcast.md"));
        arguments.add(Files.writeString(folder.resolve("turn.md"), TURN));
        arguments.addAll(List.of("--device", "embedded", "--app", Cli.DEMO.resolve("buggy.apk")));
        arguments.addAll(List.of("--seed", 1, "--fail-on", "new"));
        arguments.addAll(List.of(more));
        return Cli.run(arguments.toArray());
    }

    private void triage(FakeGitHub github) {
        audit(TITLE, "Open podcast");
        browser.click("option", "Functional bug");
        browser.see(TITLE, "rotation");
        browser.click(".toolbar button", "Reject");
        browser.see("dialog input", "").sendKeys("Drafts are not kept", Keys.ENTER);
        browser.see(".rows", "Nothing matches");

        browser.click("option", "Any kind");
        // While a filter has the focus, keys are its own.
        browser.click(TITLE, "Open podcast");
        browser.press("e");
        browser.see("dialog input", "").clear();
        browser.see("dialog input", "").sendKeys("A removed podcast crashes the player", Keys.ENTER);
        browser.see(TITLE, "A removed podcast crashes the player");
        browser.press("a");
        browser.see(".rows", "All reviewed");

        browser.click(".shelves a", "Accepted");
        browser.see(".history", "ann accepted");
        browser.press("f");
        audit(".preview", "## Steps to reproduce");
        assertThat(github.requests()).isZero();
        browser.click("dialog button", "File it");
        browser.see(".history", "ann filed r#7");
        assertThat(github.created())
                .extracting(issue -> issue.get("title").asText())
                .containsExactly("A removed podcast crashes the player");
    }

    private void lookAtTheGraphAndTheMap() {
        browser.click("nav a", "Graph");
        browser.see("input[aria-label='Search a step']", "");
        browser.search("Open podcast");
        // The best match is chosen once the list is drawn.
        browser.until(() -> browser.evaluate("location.hash.includes('id=')").equals(true), "the matches");
        browser.click("a.row", "Tap \"Open podcast\"");
        browser.see(".centre h2", "Open podcast");
        browser.click(".node.actual button", "Mute");
        browser.see(".step .source", "finding#");
        audit(".node.muted", "Unmute");

        browser.click("nav a", "App map");
        browser.click(".place", "Subscriptions");
        audit(".panel", "Not tried yet");
        browser.until(
                () -> browser.evaluate("document.querySelector('.place img').naturalWidth > 0")
                        .equals(true),
                "a screen's picture");
    }

    private void audit(String selector, String text) {
        browser.see(selector, text);
        browser.emulate(390, "dark");
        assertThat(browser.flaws()).as(selector + ", dark on a phone").isEmpty();
        browser.emulate(1360, "light");
        assertThat(browser.flaws()).as(selector + ", light on a desktop").isEmpty();
    }
}
