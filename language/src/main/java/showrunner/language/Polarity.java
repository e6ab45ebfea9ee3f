package showrunner.language;

/** The state that a step wants a switch or a check box left in. */
public enum Polarity {
    NONE,
    ON,
    OFF
}
