package showrunner.cli.play;

import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.prompts.Budget;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;

/** The flags that say which model each agent asks, and how much all of them may spend. Empty means built-in. */
public final class ModelOptions {
    private static final String BUILTIN = "builtin";

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "builtin (the default), openai:NAME or anthropic:NAME."
                    + " Keys are read from OPENAI_API_KEY and ANTHROPIC_API_KEY.")
    private @Nullable String model;

    @Option(names = "--planner-model", paramLabel = "MODEL", description = "Another model for the Planner.")
    private @Nullable String plannerModel;

    @Option(names = "--player-model", paramLabel = "MODEL", description = "Another model for the Player.")
    private @Nullable String playerModel;

    @Option(names = "--detector-model", paramLabel = "MODEL", description = "Another model for the Detector.")
    private @Nullable String detectorModel;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "The model's service, if not the provider's own: Azure, Gemini, Ollama, vLLM.")
    private @Nullable String baseUrl;

    @Option(names = "--model-timeout", paramLabel = "SECONDS", description = "For one request. Default: 120")
    private @Nullable Integer timeout;

    @Option(names = "--temperature", paramLabel = "T", description = "Sent only when set.")
    private @Nullable Double temperature;

    @Option(
            names = "--reasoning-effort",
            paramLabel = "LEVEL",
            description = "Such as low, medium or high. Sent only when set.")
    private @Nullable String reasoningEffort;

    @Option(
            names = "--max-tokens",
            paramLabel = "N",
            description = "Tokens that the whole command may spend. Default: 5000000")
    private long maxTokens = 5_000_000;

    @Option(
            names = "--max-cost",
            paramLabel = "AMOUNT",
            description = "Money that the whole command may spend. Needs prices in the configuration.")
    private @Nullable Double maxCost;

    private final Set<String> told = new HashSet<>();
    private @Nullable Budget budget;

    /** The model of {@code --model}, for work that is no one agent's. */
    public Optional<ModelSettings> model(CommonOptions common) {
        return named(common, model);
    }

    public Optional<ModelSettings> planner(CommonOptions common) {
        return agent(common, "--planner-model", plannerModel);
    }

    public Optional<ModelSettings> player(CommonOptions common) {
        return agent(common, "--player-model", playerModel);
    }

    public Optional<ModelSettings> detector(CommonOptions common) {
        return agent(common, "--detector-model", detectorModel);
    }

    /** The line to print when nobody chose the built-in agents and they play all the same. */
    public Optional<String> hint() {
        return Stream.of(model, plannerModel, playerModel, detectorModel).allMatch(Objects::isNull)
                ? Optional.of("Using the built-in agents. For a model, add --model openai:NAME or anthropic:NAME.")
                : Optional.empty();
    }

    /** The command's one budget. Asking for it checks every model flag, so ask before anything is changed. */
    public Budget budget(CommonOptions common) {
        if (budget == null) {
            var limits = new Budget(maxTokens, maxCost);
            if (maxCost != null && common.configuration().map(Setting.PRICES).isEmpty()) {
                throw new UsageException("--max-cost needs prices. Add \"prices: {input: 2.5, output: 10}\""
                        + " (for a million tokens) to the configuration, or limit with --max-tokens.");
            }
            model(common);
            Stream.of(planner(common), player(common), detector(common))
                    .flatMap(Optional::stream)
                    .distinct()
                    .forEach(settings -> Models.open(settings, limits).close());
            budget = limits;
        }
        return budget;
    }

    /** Any model, such as the one that embeds, with this command's address, key, time-out and prices. */
    public Optional<ModelSettings> named(CommonOptions common, @Nullable String name) {
        if (name == null || name.strip().equalsIgnoreCase(BUILTIN)) {
            return Optional.empty();
        }
        if (temperature != null && !(temperature >= 0 && temperature <= 2)) {
            throw new UsageException("--temperature must be from 0 to 2, not " + temperature + ".");
        }
        ModelSettings bare = ModelSettings.parse(name);
        ModelSettings placed = bare.withBaseUrl(address(common, bare));
        return Optional.of(placed.withKey(key(common, placed))
                .withTimeout(timeout == null ? null : Duration.ofSeconds(timeout))
                .withTuning(temperature, null, reasoningEffort)
                .withPrices(new PriceList(common.configuration().map(Setting.PRICES))
                        .of(bare)
                        .orElse(null)));
    }

    /** A flag beats the configuration, so a typed {@code --model builtin} silences an agent's configured model. */
    private Optional<ModelSettings> agent(CommonOptions common, String flag, @Nullable String own) {
        return named(common, own == null || (typed("--model") && !typed(flag)) ? model : own);
    }

    /** A service on this machine, such as Ollama, seldom needs the key, so it is asked without. */
    private @Nullable String key(CommonOptions common, ModelSettings model) {
        Map<String, String> environment = common.terminal().environment();
        String variable = model.provider().keyVariable();
        String key = environment.get(variable);
        Setting source = ownAddress(common, model).isPresent() ? Setting.BASE_URLS : Setting.BASE_URL;
        String address = model.baseUrl().toString();
        if (key == null
                || key.isBlank()
                || typed("--base-url")
                || !common.configuration().isOnlyFound(source)
                || address.equals(environment.get(Setting.BASE_URL.variable()))
                || model.baseUrl()
                        .resolve("/")
                        .equals(model.withBaseUrl(null).baseUrl().resolve("/"))) {
            return key;
        }
        String message = common.configuration().withheld(variable, source, address);
        if (!String.valueOf(model.baseUrl().getHost()).matches("localhost|127(\\.\\d+){3}|\\[::1]")) {
            throw new UsageException(message);
        }
        if (told.add(message)) {
            common.note(message);
        }
        return null;
    }

    private @Nullable String address(CommonOptions common, ModelSettings settings) {
        return typed("--base-url") ? baseUrl : ownAddress(common, settings).orElse(baseUrl);
    }

    private static Optional<String> ownAddress(CommonOptions common, ModelSettings settings) {
        Map<String, Object> addresses = common.configuration().map(Setting.BASE_URLS);
        return Stream.of(settings.label(), settings.name(), settings.provider().word())
                .map(addresses::get)
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .findFirst();
    }

    private boolean typed(String flag) {
        ParseResult parsed = Objects.requireNonNull(command).commandLine().getParseResult();
        return parsed != null && parsed.hasMatchedOption(flag);
    }
}
