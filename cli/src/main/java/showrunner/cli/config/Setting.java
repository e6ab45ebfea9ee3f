package showrunner.cli.config;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Every key of the configuration, and the shape of its value. */
public enum Setting {
    WORKSPACE(Shape.PATH),
    APP(Shape.TEXT),
    DEVICE(Shape.LIST),
    PARALLEL(Shape.WHOLE),
    CAPABILITIES(Shape.MAP),
    RESET(Shape.SWITCH),
    SETUP(Shape.PATH),
    SECRETS(Shape.LIST),
    AVOID(Shape.LIST),
    MAX_ACTIONS(Shape.WHOLE),
    TIMEOUT(Shape.WHOLE),
    SEED(Shape.WHOLE),
    CURIOSITY(Shape.NUMBER),
    SHRINK_ACTIONS(Shape.WHOLE),
    FAIL_ON(Shape.TEXT),
    ALLOW_INCOMPLETE(Shape.WHOLE),
    MODEL(Shape.TEXT),
    PLANNER_MODEL(Shape.TEXT),
    PLAYER_MODEL(Shape.TEXT),
    DETECTOR_MODEL(Shape.TEXT),
    EMBEDDING_MODEL(Shape.TEXT),
    BASE_URL(Shape.TEXT),
    BASE_URLS(Shape.MAP),
    MODEL_TIMEOUT(Shape.WHOLE),
    TEMPERATURE(Shape.NUMBER),
    REASONING_EFFORT(Shape.TEXT),
    MAX_TOKENS(Shape.WHOLE),
    MAX_COST(Shape.NUMBER),
    PRICES(Shape.MAP),
    AUTHOR(Shape.TEXT),
    TRACKER(Shape.TEXT),
    NEO4J(Shape.TEXT),
    NEO4J_USER(Shape.TEXT);

    /** What a value must look like. */
    enum Shape {
        TEXT,
        /** Relative to the configuration file. */
        PATH,
        WHOLE,
        NUMBER,
        SWITCH,
        LIST,
        MAP
    }

    private final Shape shape;

    Setting(Shape shape) {
        this.shape = shape;
    }

    static Optional<Setting> ofKey(String key) {
        return Arrays.stream(values()).filter(s -> s.key().equals(key)).findFirst();
    }

    /** The name in the file, which is also the flag's. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String variable() {
        return "SHOWRUNNER_" + name();
    }

    Shape shape() {
        return shape;
    }
}
