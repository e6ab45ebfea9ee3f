package showrunner.benchmarks.findings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.prompts.ModelSettings;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;

/** What the model-driven agents send for the demo app's screens. A {@link LiteralEndpoint} answers. */
public final class Cost {
    /** Five steps of three actions, which end on the screen that they began on. */
    private static final List<String> STEPS = List.of(
            "Tap \"Night Kitchen\" then Tap \"Bread at Dawn\" then Tap \"Mark as played\"",
            "Tap \"Mark as unplayed\" then Tap \"Queue\" then Tap \"Library\"",
            "Tap \"History\" then Tap \"Navigate up\" then Tap \"Downloads\"",
            "Tap \"Navigate up\" then Tap \"Subscriptions\" then Tap \"Deep Field\"",
            "Tap \"Unplayed\" then Tap \"All\" then Tap \"Subscriptions\"");

    private static final int ACTIONS = 15;

    private Cost() {}

    public static void main(String[] arguments) throws IOException {
        Path workspace = Files.createTempDirectory("cost");
        InProcessCommands.run(
                List.of("kg", "build", SeededBugs.DEMO.resolve("tracker.json").toString()), workspace);
        try (var endpoint = new LiteralEndpoint()) {
            print("five steps", play(workspace, endpoint, STEPS));
            print("the same again", play(workspace, endpoint, STEPS));
            endpoint.forget();
            play(
                    workspace,
                    endpoint,
                    Collections.nCopies(4, STEPS).stream().flatMap(List::stream).toList());
            // Action 50 is action 5 three rounds later: the same move on the same screen.
            long early = endpoint.tokensOfAction(5);
            long late = endpoint.tokensOfAction(5 + 3 * ACTIONS);
            System.out.printf(
                    Locale.ROOT,
                    "action 5: %d input tokens; action 50: %d, or %.2f times%n",
                    early,
                    late,
                    (double) late / early);
        }
    }

    private static Run play(Path workspace, LiteralEndpoint endpoint, List<String> steps) {
        var options = new Options(workspace)
                .device("embedded", SeededBugs.DEMO.resolve("fixed.apk").toString());
        ModelSettings model = ModelSettings.parse("openai:literal")
                .withBaseUrl(endpoint.address())
                .withKey("dummy");
        Stream.of(Agent.values()).forEach(agent -> options.model(agent, model));
        Run run = new Showrunner(options)
                .run(List.of(Scenario.of("tour", "A tour", steps)))
                .run();
        Play play = run.plays().get(0);
        if (play.status() != RunStatus.COMPLETED) {
            throw new IllegalStateException(play.reason());
        }
        return run;
    }

    private static void print(String what, Run run) {
        System.out.printf(
                "%s: %d actions, %s%n", what, run.plays().get(0).actions().size(), new RunOutcome(run).spend());
        run.spendByAgent()
                .forEach((agent, spend) -> System.out.printf(
                        "  %-9s %3d calls %3d images %7d input tokens%n",
                        agent, spend.calls(), spend.images(), spend.inputTokens()));
    }
}
