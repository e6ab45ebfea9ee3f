package showrunner.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import showrunner.device.ActionKind;

class StepParserTest {
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();
    private static final StepParser PARSER = new StepParser(EMBEDDER);

    static List<String> examples() throws IOException {
        try (InputStream in = StepParserTest.class.getResourceAsStream("steps.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.contains(" ==>"))
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void findsTheActionsOfAStep(String example) {
        String[] sides = example.split(" ==>", -1);

        assertThat(PARSER.parse(sides[0]).stream().map(StepAction::describe).collect(Collectors.joining("; ")))
                .isEqualTo(sides[1].strip());
    }

    @Test
    void onlyAnOrderThatGaveNoActionIsUnread() {
        assertThat(PARSER.unread("Open the list and use a stylus")).containsExactly("use a stylus");
        assertThat(PARSER.unread("Have second thoughts, open the list to find it and notice the total"))
                .isEmpty();
    }

    @Test
    void aChangeThatNamesNoValueIsUnread() {
        assertThat(PARSER.unread("Change the theme to another one")).hasSize(1);
        assertThat(PARSER.unread("Set the sound to a different tone")).hasSize(1);
        assertThat(PARSER.unread("Switch to the list and set Sounds to off")).isEmpty();
    }

    @Test
    void keepsTheVerbAndTheClauseOfEachAction() {
        assertThat(PARSER.parse("I went to Subscriptions and removed the podcast"))
                .extracting(StepAction::verbWord, StepAction::target, StepAction::verbIsLabel, StepAction::text)
                .containsExactly(
                        tuple("go", "Subscriptions", false, "I went to Subscriptions"),
                        tuple("remove", "podcast", true, "removed the podcast"));
    }

    @Property(tries = 300, seed = "1")
    void quotedTextIsTypedAsItStands(@ForAll("sentences") String text) {
        String value = text.replace("\"", "");

        assertThat(PARSER.parse("Type \"" + value + "\" into the Title field and tap Save"))
                .extracting(StepAction::value, StepAction::target)
                .containsExactly(tuple(value, "Title"), tuple(null, "Save"));
    }

    @Property(tries = 4000, seed = "2")
    void anyRunOfWordsIsReadWithoutFailing(@ForAll("sentences") String text) {
        assertThat(PARSER.parse(text)).allSatisfy(action -> {
            assertThat(action.times()).isPositive();
            assertThat(action.alternatives()).doesNotContain(action.verb());
        });
    }

    @Property(tries = 300, seed = "3")
    void anyCharactersAreReadWithoutFailing(@ForAll String text) {
        assertThat(PARSER.parse("Tap " + text + ". Go back")).isNotEmpty();
    }

    @Test
    void aLabelThatRepeatsAWordOfTheDeviceIsStillTapped() {
        for (String label : List.of("os ".repeat(3300), "back" + " key".repeat(2400), "home" + " btn".repeat(2400))) {
            assertThat(PARSER.parse("Press \"" + label + "\""))
                    .extracting(StepAction::verb, StepAction::target)
                    .containsExactly(tuple(ActionKind.TAP, label));
        }
    }

    /** The words of the examples, shuffled, and the marks that start and end things. */
    @Provide
    Arbitrary<String> sentences() throws IOException {
        Stream<String> words = examples().stream().flatMap(example -> Stream.of(example.split(" ==>")[0].split(" ")));
        List<String> all = Stream.concat(
                        words, Stream.of("(", ")", "\"", "'", "**", "${", ">", "-", "/", ":", "\n", "\"\""))
                .toList();
        return Arbitraries.randomValue(random -> all.get(random.nextInt(all.size())))
                .list()
                .ofMaxSize(12)
                .map(list -> String.join(" ", list));
    }
}
