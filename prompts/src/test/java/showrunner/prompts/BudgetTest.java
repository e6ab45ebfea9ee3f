package showrunner.prompts;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static showrunner.prompts.ModelStandIn.TAP;
import static showrunner.prompts.ModelStandIn.completion;
import static showrunner.prompts.ModelStandIn.picture;
import static showrunner.prompts.ModelStandIn.question;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import showrunner.prompts.ModelStandIn.Tap;

class BudgetTest {
    @RegisterExtension
    static final ModelStandIn service = new ModelStandIn();

    /** With room for its answer, this is estimated at a little over the 1,050 tokens that the stand-in bills. */
    private final Question<Tap> question = Question.of("Player", "Play.", "x".repeat(3000), Tap.class);

    @BeforeEach
    void answer() {
        service.answers(completion(TAP));
    }

    @Test
    void threadsAndModelsThatShareABudgetStayWithinItAndUseItUp() throws Exception {
        Budget budget = new Budget(11_000, null);
        List<Model> models = List.of(
                service.model(service.settings("openai:a"), budget),
                service.model(service.settings("openai:b"), budget));
        List<Callable<Throwable>> askers = IntStream.range(0, 24)
                .<Callable<Throwable>>mapToObj(
                        i -> () -> catchThrowable(() -> models.get(i % 2).ask(question)))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(askers.size());
        List<Throwable> outcomes = new ArrayList<>();
        for (Future<Throwable> outcome : threads.invokeAll(askers)) {
            outcomes.add(outcome.get());
        }
        threads.shutdown();

        assertThat(service.requests()).hasSize(10);
        assertThat(outcomes)
                .filteredOn(Objects::nonNull)
                .hasSize(14)
                .hasOnlyElementsOfType(BudgetExceededException.class);
        assertThat(budget.spent().tokens()).isEqualTo(10_500);
    }

    @Test
    void aCostLimitStopsTheCallThatWouldPassIt() {
        Budget budget = new Budget(Long.MAX_VALUE, 0.025);
        Model model = service.model(service.settings("openai:a").withPrices(new Prices(10, 10)), budget);
        model.ask(question);
        model.ask(question);

        assertThatThrownBy(() -> model.ask(question))
                .hasMessage(
                        "The next call would pass the cost limit of 0.025 (0.021 is spent). Raise --max-cost to go on.");
        assertThat(service.requests()).hasSize(2);
    }

    @Test
    void aCostLimitIsRefusedWithoutPrices() {
        assertThatThrownBy(() -> Models.open(service.settings("openai:a"), new Budget(1000, 5.0)))
                .isInstanceOf(BadModelSettingsException.class)
                .hasMessageStartingWith("--max-cost needs the prices of openai:a.");
    }

    @Test
    void aFailedCallGivesItsReservationBack() {
        service.answers(status(404), completion(TAP));
        Model model = service.model(service.settings("openai:a"), new Budget(1500, null));

        assertThatThrownBy(() -> model.ask(question)).isInstanceOf(ModelServiceException.class);
        assertThat(model.ask(question).usage().calls()).isEqualTo(1);
    }

    @Test
    void picturesAreEstimatedByEachProvidersRule() throws IOException {
        assertThat(Tokens.of(picture(1080, 2400), Provider.OPENAI)).isEqualTo(1445);
        assertThat(Tokens.of(picture(1080, 2400), Provider.ANTHROPIC)).isEqualTo(3354);
    }
}
