package showrunner.reproduction.report;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.reports.evidence.CrashTrace;
import showrunner.scenarios.BadScenarioException;

class ParsedReportTest {
    private static final StepParser PARSER = new StepParser(new MiniLmEmbedder());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Long press a song > Share > crash | 2",
                "Crash in the equalizer | 1",
                "App crashes on startup | 0",
            })
    void aTitleAloneCanTellTheWay(String title, int actions) {
        ParsedReport parsed = read(title, "");

        assertThat(parsed.crash()).isTrue();
        assertThat(parsed.sequences().get(0).leads()).hasSize(actions);
    }

    @Test
    void whatTheReporterDidAfterTheCrashIsLeftOut() {
        ParsedReport parsed =
                read("Crash", "Steps:\n1. Open the app\n2. Tap Sync\n3. The app crashes\n4. Tap Report\n");

        assertThat(parsed.sequences().get(0).actions()).containsExactly("tap [Sync]");
    }

    @Test
    void aReportThatDeniesACrashIsOfAnotherFailure() {
        assertThat(read("Sync is stuck", "Steps:\n1. Tap Sync\n\nActual: It does not crash, but it never ends.")
                        .crash())
                .isFalse();
    }

    @Test
    void framesAreFoundInALogThatLostItsLineEnds() {
        String log = "E/AndroidRuntime( 66): at android.app.Activity.show(Activity.java:3) "
                + "E/AndroidRuntime( 66): at org.example.Shelf$2.onClick(Shelf.java:9) // at org.example.Shelf.access$0(Shelf.java)";

        assertThat(CrashTrace.ownFrames(log)).containsExactly("org.example.Shelf.onClick");
    }

    @Property(tries = 40, seed = "7")
    void anyTextIsReadOrRefusedInOneLine(@ForAll("texts") String text) {
        try {
            ParsedReport parsed = read("", text);
            assertThat(parsed.sequences()).isNotEmpty();
            assertThat(new ReportWords(parsed).about(text)).isBetween(0.0, 1.0);
        } catch (BadScenarioException refused) {
            assertThat(refused.getMessage()).hasLineCount(1);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        Arbitraries.of(
                                "\n", "Steps:\n", "1. Tap ", "crash", "\"", "```", " at a.b.C.d(", " > ", "99 times"),
                        Arbitraries.strings().ofMaxLength(6))
                .list()
                .ofMaxSize(20)
                .map(parts -> String.join("", parts));
    }

    private static ParsedReport read(String title, String body) {
        return ParsedReport.of(new WrittenReport("report", "report.md", title, body), PARSER);
    }
}
