package showrunner.prompts.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerFormTest {
    enum Verb {
        TAP,
        @JsonProperty("long-tap")
        LONG_TAP
    }

    record Move(Verb verb, @Nullable Integer cell) {
        Move {
            if (cell != null && cell < 0) {
                throw new IllegalArgumentException("Cells count from 0.");
            }
        }
    }

    record Plan(
            @JsonPropertyDescription("Why") String reason,
            List<Move> moves,
            @JsonProperty("is_done") boolean done) {}

    record Tree(List<Tree> children) {}

    private final AnswerForm<Plan> form = new AnswerForm<>(Plan.class);

    @Test
    void theSchemaIsStrictAndKeepsTheOrderOfTheComponents() {
        assertThat(form.schema().toString()).isEqualToIgnoringWhitespace("""
                {"type":"object","properties":{
                   "reason":{"type":"string","description":"Why"},
                   "moves":{"type":"array","items":{"type":"object","properties":{
                       "verb":{"type":"string","enum":["TAP","long-tap"]},
                       "cell":{"anyOf":[{"type":"null"},{"type":"integer"}]}},
                     "required":["verb","cell"],"additionalProperties":false}},
                   "is_done":{"type":"boolean"}},
                 "required":["reason","moves","is_done"],"additionalProperties":false}
                """);
    }

    record Perhaps(
            @JsonPropertyDescription("If any") @Nullable Verb verb,
            @Nullable List<String> words,
            @Nullable Note note,
            Note other) {}

    record Note(String text) {}

    @Test
    void whatMayBeNullIsAChoiceWithNoOtherKeywordBesideIt() throws Exception {
        String note = """
                {"type":"object","properties":{"text":{"type":"string"}},"required":["text"],"additionalProperties":false}""";
        AnswerForm<Perhaps> perhaps = new AnswerForm<>(Perhaps.class);

        assertThat(perhaps.schema().path("properties").toString())
                .isEqualToIgnoringWhitespace("""
                {"verb":{"anyOf":[{"type":"null"},{"type":"string","enum":["TAP","long-tap"]}],"description":"If any"},
                 "words":{"anyOf":[{"type":"null"},{"type":"array","items":{"type":"string"}}]},
                 "note":{"anyOf":[{"type":"null"},%s]},"other":%s}""".formatted(note, note));
        assertThat(perhaps.read("{\"note\":null,\"other\":{\"text\":\"a\"}}"))
                .isEqualTo(new Perhaps(null, null, null, new Note("a")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"%s", "```json\n%s\n```", "<think>Maybe {this}?</think>\n%s", "Here it is: %s Anything else?"})
    void anAnswerIsFoundAmongWhatALocalModelPutsAroundIt(String wrapping) throws Exception {
        String json =
                "{\"reason\":\"r\",\"moves\":[{\"verb\":\"tap\",\"cell\":3.0},{\"verb\":\"long-tap\"}],\"is_done\":true,\"extra\":1}";

        assertThat(form.read(wrapping.formatted(json)))
                .isEqualTo(new Plan("r", List.of(new Move(Verb.TAP, 3), new Move(Verb.LONG_TAP, null)), true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "reason":null,"moves":[],"is_done":true                        | reason must be a string
            "reason":"","moves":[{"verb":"kick"}],"is_done":true           | moves[0].verb must be one of TAP, long-tap
            "reason":"","moves":[{"verb":0}],"is_done":true                | moves[0].verb must be one of TAP, long-tap
            "reason":"","moves":[{}],"is_done":true                        | moves[0].verb must be one of TAP, long-tap
            "reason":"","moves":[{"verb":"TAP","cell":1e12}],"is_done":true | moves[0].cell must be a whole number
            "reason":"","moves":[{"verb":"TAP","cell":3.5}],"is_done":true | moves[0].cell must be a whole number
            "reason":"","moves":[{"verb":"TAP"},null],"is_done":true       | moves[1] must be an object
            "reason":"","moves":"","is_done":true                          | moves must be an array
            "reason":"","moves":[],"is_done":1                             | is_done must be true or false
            "reason":"","moves":[]                                         | is_done must be true or false
            """)
    void aFaultIsNamedWithItsPlace(String keys, String fault) {
        assertThatThrownBy(() -> form.read("{" + keys + "}")).hasMessage("In the answer, " + fault + ".");
    }

    @Test
    void aRecordsOwnCheckSpeaksToTheModel() {
        assertThatThrownBy(() -> new AnswerForm<>(Move.class).read("{\"verb\":\"TAP\",\"cell\":-1}"))
                .hasMessage("Cells count from 0.");
    }

    @Test
    void aRecordThatHoldsItselfIsRefused() {
        assertThatThrownBy(() -> new AnswerForm<>(Tree.class)).hasMessageContaining("circular");
    }

    @Property(seed = "1", tries = 300)
    void anyTextGivesAWholeAnswerOrAReason(@ForAll("texts") String text) {
        try {
            assertThat(form.read(text)).hasNoNullFieldsOrProperties();
        } catch (AnswerForm.Malformed e) {
            assertThat(e).hasMessageEndingWith(".");
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("\"\"", "[]", "true", "null", "[null]", "[{\"verb\":\"TAP\"}]", "1e999", "{", "\"")
                .list()
                .ofSize(3)
                .map(values -> "{\"reason\":%s,\"moves\":%s,\"is_done\":%s}".formatted(values.toArray()));
    }
}
