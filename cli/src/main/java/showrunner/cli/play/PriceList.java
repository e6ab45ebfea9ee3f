package showrunner.cli.play;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.cli.UsageException;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Prices;

/** The configuration's {@code prices:}, either one set for every model or a set under each model's name. */
final class PriceList {
    private static final String ANY_MODEL = "";
    private static final List<String> KINDS = List.of("input", "output", "cached-input", "cache-write");

    private final Map<String, Prices> byModel = new HashMap<>();

    PriceList(Map<String, Object> written) {
        Map<String, Object> general = new HashMap<>();
        written.forEach((key, value) -> {
            if (value instanceof Map<?, ?> own) {
                byModel.put(key, prices("prices of " + key, own));
            } else {
                general.put(key, value);
            }
        });
        if (!general.isEmpty()) {
            byModel.put(ANY_MODEL, prices("prices", general));
        }
    }

    Optional<Prices> of(ModelSettings model) {
        return Stream.of(model.label(), model.name(), ANY_MODEL)
                .filter(byModel::containsKey)
                .findFirst()
                .map(byModel::get);
    }

    private static Prices prices(String whose, Map<?, ?> written) {
        Map<String, Double> amounts = new HashMap<>();
        written.forEach((key, value) -> {
            String kind = String.valueOf(key)
                    .replaceAll("(?<=[a-z])(?=[A-Z])|[_ ]", "-")
                    .toLowerCase(Locale.ROOT);
            if (!KINDS.contains(kind)) {
                throw refusal(whose, "have \"" + key + "\", which is none of " + String.join(", ", KINDS));
            }
            if (!String.valueOf(value).matches("\\d*\\.?\\d+(E-?\\d+)?")) {
                throw refusal(whose, "give \"" + value + "\" for " + kind + ", not a number such as 2.5");
            }
            amounts.put(kind, Double.valueOf(String.valueOf(value)));
        });
        Double input = amounts.get("input");
        Double output = amounts.get("output");
        if (input == null || output == null) {
            throw refusal(whose, "need both input and output, each for a million tokens");
        }
        return new Prices(
                input,
                output,
                amounts.getOrDefault("cached-input", input),
                amounts.getOrDefault("cache-write", new Prices(input, output).cacheWrite()));
    }

    private static UsageException refusal(String whose, String cause) {
        return new UsageException("In the configuration, the " + whose + " " + cause + ".");
    }
}
