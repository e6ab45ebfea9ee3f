package showrunner.scenarios.actions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.Polarity;
import showrunner.scenarios.StepAction;
import showrunner.scenarios.Verb;
import showrunner.scenarios.syntax.Predication;

/** A {@link StepAction} in the making. */
final class Draft {
    private final Verb verb;
    private final String verbWord;
    private String target = "";
    private String scope = "";
    private @Nullable String value;
    private @Nullable String direction;
    private Polarity polarity = Polarity.NONE;
    private List<Verb> alternatives = List.of();
    private boolean verbIsLabel;
    private int times = 1;
    private String text = "";

    Draft(Verb verb, Predication said) {
        this.verb = verb;
        this.verbWord = said.lemma();
    }

    Draft on(Target named) {
        return on(named.name()).in(named.scope());
    }

    Draft on(String name) {
        target = name;
        return this;
    }

    Draft in(String place) {
        scope = place;
        return this;
    }

    Draft value(@Nullable String literal) {
        value = literal;
        return this;
    }

    Draft direction(@Nullable String way) {
        direction = way;
        return this;
    }

    Draft polarity(Polarity state) {
        polarity = state;
        return this;
    }

    Draft or(Verb... others) {
        alternatives = List.of(others);
        return this;
    }

    Draft labelledByVerb() {
        verbIsLabel = true;
        return this;
    }

    Draft times(int count) {
        times = count;
        return this;
    }

    Draft from(String clause) {
        text = clause;
        return this;
    }

    StepAction build() {
        return new StepAction(
                verb, target, value, direction, scope, polarity, times, verbWord, alternatives, text, verbIsLabel);
    }
}
