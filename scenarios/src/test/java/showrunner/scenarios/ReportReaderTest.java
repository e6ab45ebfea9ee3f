package showrunner.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportReaderTest {
    private static final ReportReader READER = ReportReader.plain();

    static List<Arguments> examples() throws IOException {
        return Stream.of(resource().split("\n=== "))
                .skip(1)
                .map(example -> example.split(" \\| |\n==>\n", -1))
                .map(parts -> Arguments.of(
                        parts[0], parts[1].split("\n", 2)[0], parts[1].split("\n", 2)[1], parts[2].strip()))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void readsAReportWhere(String kind, String title, String body, String reading) {
        assertThat(shown(READER.read(title, body))).as(kind).isEqualTo(reading);
        assertThat(shown(READER.read(title, body.replace("\n", "\r\n"))))
                .as(kind + ", with CRLF")
                .isEqualTo(reading);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "### Does it also reproduce on the beta?\n\nYes",
                "**Does it also reproduce on the beta?**\nno.",
                "Does it also reproduce on the beta? Yes",
                "Does it also happen on the beta?\nYes",
                "- Does it reproduce on the beta?\n  - Yes",
                "3. Does it reproduce on the beta? Yes, every time",
                "### Can you reproduce it with the latest version?\n\nYes, on 2.4 too",
                "### Have you followed the troubleshooting steps?\n\n- [x] Yes\n- [ ] No",
                "### Did you try these steps after a restart?\n\nTried, same result",
                "### Does it reproduce on other phones?\n\nTablets only",
                "### Reproduces on beta\n\nYes",
                "### Kannst du es reproduzieren?\n\nJa"
            })
    void theAnswerToAFormsQuestionIsNoStepAndNoResult(String question) {
        Report report =
                READER.read("Save fails", "### Steps to reproduce\n\n1. Open Settings\n2. Tap Save\n\n" + question);

        assertThat(report.steps()).extracting(Step::text).containsExactly("Open Settings", "Tap Save");
        assertThat(report.otherCases()).isEmpty();
        assertThat(report.toScenario("1", "test").actual()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Can you reproduce it?/Yes/1. Tap Play/2. Tap Stop    | Tap Play/Tap Stop
            Can you reproduce it?/Yes, tap Play                  | tap Play
            Can you give steps to reproduce?/Open Settings       | Open Settings
            Steps to reproduce/1. Tap Delete/2. Yes              | Tap Delete/Yes
            Steps to reproduce/- Tap Delete/- Yes                | Tap Delete/Yes
            """)
    void stepsAfterAnAnswerAndTheYesOfADialogAreKept(String body, String steps) {
        assertThat(READER.read("Fails", "### " + body.replace('/', '\n')).steps())
                .extracting(Step::text)
                .containsExactly(steps.split("/"));
    }

    @Test
    void learnsATemplateFromItsRepetitionButKeepsWhatManyPeopleWrite() {
        String form = """
                ### Steps
                - one thing per line
                - as short as possible
                - Open the settings screen from the menu at the top
                - Tap row %d

                **Actual:** Put down the buggy behaviour as well as you can (a picture helps)
                **Expected:** The app should keep running and show the row that was tapped
                """;
        ReportReader reader = ReportReader.forCorpus(
                IntStream.range(0, 6).mapToObj(form::formatted).toList());

        Report report = reader.read("Rows", form.formatted(9).replace("(a picture helps)", "The row is blank"));

        assertThat(shown(report)).isEqualTo("""
                step: Open the settings screen from the menu at the top
                step: Tap row 9
                expected: The app should keep running and show the row that was tapped
                actual: The row is blank""");
    }

    @Test
    void aReportFiledManyTimesIsNoTemplate() {
        String body = "Steps:\n1. Tap Play\n\nActual: The screen turns green and stays so for a minute";

        assertThat(ReportReader.forCorpus(Collections.nCopies(9, body))
                        .read("Green", body)
                        .actual())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Crash on restore\n\n1. Tap Restore",
                "Title:\nCrash on restore\n\n1. Tap Restore",
                "app - issue #4\nCrash on restore\n\n1. Tap Restore"
            })
    void takesAMissingTitleFromTheBody(String body) {
        assertThat(READER.read("", body).summary()).isEqualTo("Crash on restore");
    }

    @Property(tries = 1500, seed = "4")
    void anyMixOfLinesGivesStepsThatPointIntoTheText(@ForAll("mixes") String body) {
        assertThat(READER.read("", body).cases())
                .allSatisfy(report -> assertThat(report.steps()).allSatisfy(step -> {
                    assertThat(step.text()).isNotBlank();
                    assertThat(step.line()).isBetween(1, (int) body.lines().count());
                }));
    }

    @Property(tries = 300, seed = "5")
    void nothingUnderActualBecomesExpectedUnlessItSaysSo(@ForAll String text) {
        Report report = READER.read("Title", "Steps:\n1. Tap Play\n\nActual: it shows " + text.replaceAll("\\R", " "));

        assertThat(report.steps()).extracting(Step::text).containsExactly("Tap Play");
        assertThat(report.expected()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"a ",
                "(",
                "<!--",
                "> ",
                "* ",
                "a.",
                "1. ",
                "[a](",
                "_",
                "Tap a > ",
                "when I ",
                "```\n",
                "1. Tap a\n",
                "Steps:\n",
                " ",
                "Expected: ",
                "a.bException"
            })
    void aLongRunOfOneMarkIsReadToItsEnd(String mark) {
        assertThat(READER.read("Title", "Steps:\n1. Tap Play\n\n" + mark.repeat(20_000 / mark.length()))
                        .steps())
                .first()
                .extracting(Step::text)
                .isEqualTo("Tap Play");
    }

    @Test
    void aLineThatRepeatsAWordOfATemplateSpoilsNoStep() {
        Report report = READER.read("Crash", "List " + "all ".repeat(20_000) + "\n\n## Steps\n1. Tap Save");

        assertThat(report.steps()).extracting(Step::text).containsExactly("Tap Save");
    }

    @Test
    void aLongSummaryIsNotCutInsideAnEmoji() {
        assertThat(READER.read("", "# " + "a".repeat(199) + "😀 more").summary())
                .isEqualTo("a".repeat(199));
    }

    /** The examples' lines and words, and loose marks, in any order. */
    @Provide
    Arbitrary<String> mixes() throws IOException {
        List<String> pieces = Stream.of(
                        resource().lines().map(line -> line + "\n"),
                        Stream.of(resource().split("(?<= )")),
                        Stream.of("|", "\"", "(", ")", "```\n", "<!--", "**", "\n\n", ":"))
                .flatMap(stream -> stream)
                .toList();
        return Arbitraries.randomValue(random -> pieces.get(random.nextInt(pieces.size())))
                .list()
                .ofMaxSize(25)
                .map(list -> String.join("", list));
    }

    private static String resource() throws IOException {
        try (InputStream in = ReportReaderTest.class.getResourceAsStream("reports.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String shown(Report report) {
        List<String> lines = new ArrayList<>();
        Stream.of(
                        report.request() ? "request" : "",
                        report.unread() ? "unread" : "",
                        report.exception() == null ? "" : "exception: " + report.exception())
                .filter(line -> !line.isEmpty())
                .forEach(lines::add);
        report.preconditions().forEach(text -> lines.add("precondition: " + text));
        for (Step step : report.steps()) {
            lines.add("step: " + step.text());
            step.expectations().forEach(text -> lines.add("  expect: " + text));
            step.failures().forEach(text -> lines.add("  failure: " + text));
        }
        report.expected().forEach(text -> lines.add("expected: " + text));
        report.actual().forEach(text -> lines.add("actual: " + text));
        report.otherCases().forEach(other -> lines.add("--\n" + shown(other)));
        return String.join("\n", lines);
    }
}
