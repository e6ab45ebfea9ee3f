package showrunner.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.files.FileFormats;
import showrunner.scenarios.files.JsonScenarios;

class ScenarioFilesTest {
    private static final FileFormats TEXTS = new FileFormats(Map.of(), DocumentStructurer.NONE);
    private static final String SCRIPT = """
            ---
            id: 007
            tags: [player, no]
            sources: [a#1]
            ---
            # Remove a podcast while it is playing

            Preconditions:
            - Subscribed to “Café”

            1. Play the newest episode
            2. Go to Subscriptions and
               remove the podcast
               Expect: the podcast is no longer listed
            3. Type "<b>a</b> <!-- b --> Expected: c"
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16,true", "x-UTF-16LE-BOM,false", "windows-1252,true"})
    void readsAScriptHoweverItWasSaved(String charset, boolean crlf) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.md"), crlf ? SCRIPT.replace("\n", "\r\n") : SCRIPT, Charset.forName(charset));

        assertThat(ScenarioFiles.read(List.of(folder)))
                .containsExactly(new Scenario(
                        "007",
                        "Remove a podcast while it is playing",
                        file.toString(),
                        List.of("player", "no"),
                        List.of("Subscribed to “Café”"),
                        List.of(
                                new Step("Play the newest episode", 11, List.of()),
                                new Step(
                                        "Go to Subscriptions and remove the podcast",
                                        12,
                                        List.of("the podcast is no longer listed")),
                                new Step("Type \"<b>a</b> <!-- b --> Expected: c\"", 15, List.of())),
                        List.of(),
                        List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Log in\nTap Save\nExpect: it is saved",
                "Saving\n\nLog in. Tap Save.\nExpect: it is saved",
                "Saving\n======\n\n1) Log in\n2) Tap Save (expected: it is saved)",
                "# Device log\n## First part\n- [ ] Log in\n## Second part\n- [x] Tap Save\n  - Expected result: it is saved",
                "\u001B[32m1. Log in\u001B[0m\n2. Tap Save\n   Expect: it is saved",
                "```json\n[[\"Log in\", {\"text\": \"Tap Save\", \"expect\": \"it is saved\"}]]\n```\n",
                "Step 1: Log in\nStep 2: Tap Save -> Expect: it is saved",
                "1.\tLog in\n2.\tTap Save\n\tExpect: it is saved",
                "| # | Action | Expected result |\n|---|---|---|\n| 1 | Log in | |\n| 2 | Tap Save | it is saved |",
                "Scenario: Saving\n  Given a note\n  When Log in\n  And Tap Save\n  Then it is saved",
                "[[\"Log in\", {\"text\": \"Tap Save\", \"expect\": \"it is saved\"}]]"
            })
    void readsEachWayToWriteSteps(String text) throws IOException {
        assertThat(read(text))
                .singleElement()
                .satisfies(scenario -> assertThat(scenario.steps())
                        .extracting(step -> step.text().replace(".", ""), Step::expectations)
                        .containsExactly(tuple("Log in", List.of()), tuple("Tap Save", List.of("it is saved"))));
    }

    @Test
    void keepsEveryItemAndHasACheckJudgeTheStepBefore() throws IOException {
        assertThat(read("1. Tap Save\n2. Verify that the note is listed\n3. The phone is warm\n4. Repeat step 1 twice")
                        .get(0)
                        .steps())
                .extracting(Step::text, Step::expectations)
                .containsExactly(
                        tuple("Tap Save", List.of("Verify that the note is listed")),
                        tuple("Verify that the note is listed", List.of()),
                        tuple("The phone is warm", List.of()),
                        tuple("Tap Save", List.of()),
                        tuple("Tap Save", List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Preconditions:\n- Online\n\n# One\n1. Tap A\n\n# Two\n1. Tap B",
                "# All\nPreconditions: Online\n## Scenario: One\n- Tap A\n## Scenario 2: Two\n- Tap B"
            })
    void oneFileMayHoldSeveralScenarios(String text) throws IOException {
        assertThat(read(text))
                .extracting(
                        Scenario::id,
                        Scenario::name,
                        Scenario::preconditions,
                        scenario -> scenario.steps().get(0).text())
                .containsExactly(
                        tuple("s-1", "One", List.of("Online"), "Tap A"),
                        tuple("s-2", "Two", List.of("Online"), "Tap B"));
    }

    @Test
    void aPastedReportsFailureIsNeitherAStepNorExpected() throws IOException {
        Scenario scenario =
                read("Lost note\n\nSteps to reproduce:\n1. Tap Save\n2. The list is empty\n\nDevice: Pixel 8")
                        .get(0);

        assertThat(scenario.name()).isEqualTo("Lost note");
        assertThat(scenario.steps()).containsExactly(new Step("Tap Save", 4, List.of()));
        assertThat(scenario.actual()).containsExactly("The list is empty");
    }

    @Test
    void aReportsTitleMayBeItsOnlyStep() throws IOException {
        assertThat(read("# Crash when rotating the phone\n\n## Device\nPixel 8")
                        .get(0)
                        .steps())
                .extracting(Step::text)
                .containsExactly("rotating the phone");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`# Only a title` | s.md:1: no steps",
                "`---\nid: a\n1. Tap A` | s.md:1: the front matter is not closed",
                "`---\ntags: [a\n---\n1. Tap A` | the front matter is not valid YAML",
                "`[[\"Tap A\"` | not valid JSON: it ends too early",
                "`[[]]` | s.md:1: scenario 1 has no steps",
                "`a\u0001b` | not a text file"
            })
    void refusesABrokenFileAndSaysWhy(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadScenarioException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesWhatIsPastALimit() {
        assertThatThrownBy(() -> read("- Tap A\n".repeat(1001)))
                .hasMessageContaining("s.md:1001: more than the limit of 1000 steps");
        assertThatThrownBy(() -> read("- Tap " + "a".repeat(10_000)))
                .hasMessageContaining("longer than the limit of 10000");
        assertThatThrownBy(() -> read("\n".repeat(50_001))).hasMessageContaining("limit of 50000 lines");
        assertThatThrownBy(() -> read("a".repeat(5 << 20))).hasMessageContaining("limit of 4 MB");
        assertThatThrownBy(() -> read("# A\n- Tap A\n".repeat(1001))).hasMessageContaining("limit of 1000 scenarios");
        String results =
                IntStream.range(0, 1001).mapToObj(n -> "Expect: " + n + "\n").collect(Collectors.joining());
        assertThatThrownBy(() -> read("1. Tap A\n" + results)).hasMessageContaining("limit of 1000 results");
        assertThatThrownBy(() -> read("[".repeat(30))).hasMessageContaining("limit of 20 levels");
    }

    @Test
    void refusesTwoScenariosWithOneId() throws IOException {
        Files.writeString(folder.resolve("a.md"), SCRIPT);
        Files.writeString(folder.resolve("b.md"), SCRIPT);

        assertThatThrownBy(() -> ScenarioFiles.read(List.of(folder)))
                .hasMessageContaining("the id \"007\" is also used in");
    }

    @Property(tries = 300, seed = "6")
    void whatIsWrittenIsReadBack(
            @ForAll("texts") String name, @ForAll("texts") String value, @ForAll("texts") String result) {
        List<Step> steps = List.of(
                new Step("Type \"" + value + "\"", 0, List.of("it shows \"" + result + "\"")),
                new Step("Tap Save", 0, List.of(), List.of("it fails")));
        Scenario written = new Scenario(
                "id " + name.strip() + "!",
                "About \"" + name + "\"",
                "s.md",
                List.of("a b"),
                List.of("Online"),
                steps,
                List.of("All is kept"),
                List.of("it fails", "All is lost"));

        assertThat(TEXTS.readMarkdown(ScenarioText.write(written), "s", "s.md").scenarios())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*line")
                .isEqualTo(List.of(written));
    }

    @Property(tries = 1000, seed = "7")
    void anyTextIsReadOrRefusedWithItsName(@ForAll("jumbles") String text, @ForAll boolean json) {
        try {
            assertThat(
                            json
                                    ? JsonScenarios.read(text, "s", "s.md")
                                    : TEXTS.readMarkdown(text, "s", "s.md").scenarios())
                    .allSatisfy(scenario -> assertThat(scenario.steps()).isNotEmpty());
        } catch (NoCasesException e) {
            assertThat(e.refusal().getMessage()).startsWith("s.md").hasLineCount(1);
        } catch (BadScenarioException e) {
            assertThat(e.getMessage()).startsWith("s.md").hasLineCount(1);
        }
    }

    @Test
    void aHiddenFolderThatCannotBeListedStopsNothing() throws IOException {
        Path suite = Files.createDirectory(folder.resolve(".suite"));
        Path hidden = Files.createDirectory(suite.resolve(".cache"));
        Files.writeString(hidden.resolve("old.md"), "1. Tap Old");
        Files.createSymbolicLink(hidden.resolve("loop"), hidden);
        Files.createSymbolicLink(suite.resolve(".loop"), suite);
        Files.writeString(suite.resolve("save.md"), "1. Tap Save");

        assertThat(ScenarioFiles.read(List.of(suite))).extracting(Scenario::id).containsExactly("save");
    }

    @Test
    void frontMatterMayOpenWithALongComment() throws IOException {
        assertThat(read("---\n#" + "a".repeat(100_000) + " .\nid: save\n---\n1. Tap Save"))
                .extracting(Scenario::id)
                .containsExactly("save");
        assertThat(read("---\n#" + "a".repeat(100_000) + "\n\n1. Tap Save")
                        .get(0)
                        .steps())
                .extracting(Step::text)
                .containsExactly("Tap Save");
    }

    @Test
    void anyRunOfLineEndsInAStepIsWrittenAsOneSpace() {
        Scenario scenario = Scenario.of("s", "S", List.of("Tap" + "\r\n\n".repeat(50_000) + "Save"));

        assertThat(ScenarioText.write(scenario)).endsWith("1. Tap Save\n");
    }

    @Provide
    Arbitrary<String> texts() {
        return joined(
                "a",
                " ",
                "1. ",
                "2. ",
                "#",
                "*",
                "<b>",
                "<!--",
                "-->",
                "Expected: ",
                "Steps:",
                "&gt;",
                "|",
                "\\",
                "(",
                "é",
                "${A}",
                "crash",
                "[a](/b)");
    }

    @Provide
    Arbitrary<String> jumbles() {
        return joined(
                "---\n",
                "id: ",
                "tags: ",
                "[",
                "]",
                "{",
                "}",
                ",",
                "\"steps\":",
                "\"Tap A\"",
                "\n",
                "# ",
                "1. ",
                "- ",
                "Tap A",
                "Steps:",
                "Expect: ",
                "Actual: ",
                "Scenario: a",
                "When a\n",
                "Then b\n",
                "|",
                "```\n",
                "  ",
                "Title:",
                "Preconditions:");
    }

    private static Arbitrary<String> joined(String... pieces) {
        return Arbitraries.of(pieces).list().ofMinSize(1).ofMaxSize(14).map(list -> String.join("", list));
    }

    private List<Scenario> read(String text) throws IOException {
        return ScenarioFiles.read(List.of(Files.writeString(folder.resolve("s.md"), text)));
    }
}
