package showrunner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailuresTest {
    @TempDir
    Path folder;

    @Test
    void anErrorOfTheJvmIsNotTakenForFindings() {
        var err = new StringWriter();
        var broken = new PrintWriter(new StringWriter()) {
            @Override
            public void println(String line) {
                throw new StackOverflowError();
            }
        };
        var terminal = new Terminal(InputStream.nullInputStream(), broken, new PrintWriter(err), Map.of(), false);

        assertThat(Main.execute(terminal, "init", folder.toString())).isEqualTo(ExitCode.UNFINISHED);
        assertThat(err.toString()).contains("a fault of its own");
    }

    @Test
    void aNameThatNoFileCanHaveIsBadInput() {
        Cli cli = Cli.run("reproduce", "a\0b", "--workspace", folder);

        assertThat(cli.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(cli.err()).contains("not the name of a file");
    }

    @Test
    void aMessageHoldsNothingThatATerminalWouldObey() {
        Cli cli = Cli.run("findings", "export", "--format", "\u001b[2Jxyz", "--workspace", folder);

        assertThat(cli.err()).contains("xyz").doesNotContain("\u001b");
    }

    @Test
    void aHelpFlagAfterTwoDashesIsTextAndTheConfigurationStillCounts() {
        Cli cli = Cli.runWith(Map.of("SHOWRUNNER_WORKSPACE", folder.toString()), "kg", "search", "--", "-h");

        assertThat(cli.err()).contains("There is no graph in " + folder);
    }
}
