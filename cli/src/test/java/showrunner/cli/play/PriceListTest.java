package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Prices;

class PriceListTest {
    @Test
    void aModelsOwnPricesBeatTheGeneralOnes() {
        var list = new PriceList(
                Map.of("input", 1, "output", "2", "big", Map.of("input", 5, "output", 9.5, "cachedInput", 0.5)));
        assertThat(list.of(ModelSettings.parse("openai:big"))).contains(new Prices(5, 9.5, 0.5, 6.25));
        assertThat(list.of(ModelSettings.parse("openai:small"))).contains(new Prices(1, 2));
    }

    @Test
    void aModelThatIsNotListedHasNoPrices() {
        var list = new PriceList(Map.of("anthropic:big", Map.of("input", 5, "output", 9)));
        assertThat(list.of(ModelSettings.parse("openai:big"))).isEmpty();
    }

    @Test
    void refusesPricesThatWouldBeIgnored() {
        assertThatThrownBy(() -> new PriceList(Map.of("input", 1))).hasMessageContaining("both input and output");
        assertThatThrownBy(() -> new PriceList(Map.of("inptu", 1))).hasMessageContaining("\"inptu\"");
        assertThatThrownBy(() -> new PriceList(Map.of("input", "$2"))).hasMessageContaining("not a number");
    }
}
