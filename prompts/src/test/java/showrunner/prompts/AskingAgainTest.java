package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static showrunner.prompts.ModelStandIn.TAP;
import static showrunner.prompts.ModelStandIn.completion;
import static showrunner.prompts.ModelStandIn.question;
import static showrunner.prompts.ModelStandIn.quoted;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.prompts.ModelStandIn.Tap;

class AskingAgainTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    @Test
    void anObjectionGoesBackToTheModelAndBothCallsAreBilled() {
        service.answers(completion("{\"reason\":\"\",\"cell\":999}"), completion(TAP));

        Answer<Tap> answer = service.model()
                .ask(new Question<>(
                        "Player",
                        "Play.",
                        List.of(),
                        "Where?",
                        List.of(),
                        Tap.class,
                        tap -> tap.cell() > 100
                                ? Optional.of("There is no cell " + tap.cell() + ".")
                                : Optional.empty()));

        assertThat(answer.value().cell()).isEqualTo(7);
        assertThat(answer.usage()).isEqualTo(new Usage(2, 0, 2000, 100, 800, null));
        assertThat(service.sent(1).at("/messages/2/content").asText()).isEqualTo("{\"reason\":\"\",\"cell\":999}");
        assertThat(service.sent(1).at("/messages/3/content").asText())
                .contains("There is no cell 999.", "\"required\":[\"reason\",\"cell\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "content":"Bananas."                    | stop           | The answer was not a JSON object.
            "content":"{\\"reason\\":\\"x\\"}"      | stop           | In the answer, cell must be a whole number.
            "content":null                          | stop           | The answer was empty.
            "content":"{\\"reason\\":\\"It is"      | length         | The answer was cut off at the limit on output tokens.
            "content":null,"refusal":"I will not."  | stop           | The answer was refused or filtered: I will not.
            "content":""                            | content_filter | The answer was refused or filtered.
            """)
    void threeUnusableAnswersEndTheQuestionWithItsUsage(String message, String finish, String fault) {
        service.answers(completion(message, finish));

        UnusableAnswerException thrown = catchThrowableOfType(
                UnusableAnswerException.class, () -> service.model().ask(question()));

        assertThat(thrown).hasMessage("openai:vision gave the Player no usable answer in 3 tries. " + fault);
        assertThat(thrown.usage().inputTokens()).isEqualTo(3000);
        assertThat(service.requests()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"content_filter", "content_policy_violation"})
    void aPromptOrPictureThatAzureFiltersIsARefusalAndNotAFailureOfTheService(String code) {
        service.answers(status(400).withBody("{\"error\":{\"code\":\"" + code + "\",\"message\":\"Filtered\"}}"));

        assertThatThrownBy(() -> service.model().ask(question()))
                .isInstanceOf(UnusableAnswerException.class)
                .hasMessageContaining("filtered");
    }

    @Test
    void aSparseAnswerIsReadAndBilledByEstimate() {
        service.answers(okJson(
                "{\"choices\":[{\"message\":{\"content\":[{\"type\":\"text\",\"text\":" + quoted(TAP) + "}]}}]}"));

        Answer<Tap> answer = service.model().ask(question());

        assertThat(answer.value().cell()).isEqualTo(7);
        assertThat(answer.usage()).isEqualTo(Models.estimate(service.settings("openai:vision"), question(), 11));
    }

    @Test
    void thinkingThatGeminiCountsOnlyInTheTotalIsBilledAsOutput() {
        service.answers(okJson("{\"choices\":[{\"message\":{\"content\":" + quoted(TAP)
                + "}}],\"usage\":{\"prompt_tokens\":100,\"completion_tokens\":10,\"total_tokens\":610}}"));

        assertThat(service.model().ask(question()).usage().outputTokens()).isEqualTo(510);
    }

    @Test
    void aPromptThatOllamaCutShortIsNotTakenForAnAnswer() {
        service.answers(okJson(
                "{\"choices\":[{\"message\":{\"content\":" + quoted(TAP) + "}}],\"usage\":{\"prompt_tokens\":4096}}"));

        assertThatThrownBy(() -> service.model().ask(Question.of("Player", "Play.", "word ".repeat(8000), Tap.class)))
                .isInstanceOf(ModelServiceException.class)
                .hasMessageContaining("read only 4096 tokens", "OLLAMA_CONTEXT_LENGTH");
    }

    @ParameterizedTest
    @CsvSource({"4096, has a context of 4096 tokens", "0, read only 900 tokens"})
    void aStoryThatOllamaDroppedWholeIsNotTakenForAnAnswer(int context, String message) throws IOException {
        ollama(context, 900);

        assertThatThrownBy(() -> service.model().ask(longQuestion()))
                .isInstanceOf(ModelServiceException.class)
                .hasMessageContainingAll(message, "OLLAMA_CONTEXT_LENGTH");
    }

    @Test
    void anOllamaWithRoomIsAskedForItsContextOnce() throws IOException {
        ollama(32768, 4500);
        Model model = service.model();

        model.ask(longQuestion());
        model.ask(longQuestion());

        assertThat(service.requests())
                .filteredOn(request -> request.getUrl().equals("/api/ps"))
                .hasSize(1);
    }

    /** @param context 0 for an Ollama too old to tell it */
    private static void ollama(int context, int read) {
        service.answers(okJson("""
                {"system_fingerprint":"fp_ollama","choices":[{"message":{"content":%s}}],"usage":{"prompt_tokens":%d}}""".formatted(quoted(TAP), read)));
        service.stubFor(get("/api/ps")
                .willReturn(okJson("{\"models\":[{\"name\":\"vision:latest\"%s}]}"
                        .formatted(context == 0 ? "" : ",\"context_length\":" + context))));
    }

    private static Question<Tap> longQuestion() throws IOException {
        return new Question<>(
                "Player",
                "Play.",
                List.of("word ".repeat(2800)),
                "Where?",
                List.of(ModelStandIn.picture(8, 8)),
                Tap.class,
                tap -> Optional.empty());
    }

    @Test
    void aLongRefusalIsQuotedInWholeCharacters() {
        service.answers(completion("\"refusal\":\"a" + "😀".repeat(300) + "\"", "stop"));

        assertThatThrownBy(() -> service.model().ask(question())).hasMessageEndingWith(": a" + "😀".repeat(199));
    }
}
