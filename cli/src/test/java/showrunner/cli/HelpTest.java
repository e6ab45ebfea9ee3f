package showrunner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HelpTest {
    @Test
    void everyListedCommandHasItsOwnHelpAndIsCompleted() {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+) +[A-Z]")
                .matcher(Cli.run("--help").out())
                .results()
                .map(line -> line.group(1))
                .toList();
        String completion = Cli.run("completion").out();

        assertThat(commands).contains("run", "kg", "review");
        assertThat(completion).contains("--max-actions", "--exclude-label");
        for (String command : commands) {
            assertThat(Cli.run(command, "--help").out()).startsWith("Usage: showrunner " + command);
            assertThat(completion).contains("_picocli_showrunner_" + command);
        }
    }

    @Test
    void aMisspeltCommandIsRefusedWithTheNearestOne() {
        Cli refused = Cli.run("findigns", "list");

        assertThat(refused.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(refused.err()).contains("showrunner findings");
    }
}
