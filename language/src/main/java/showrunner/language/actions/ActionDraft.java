package showrunner.language.actions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.syntax.Predication;

/** A {@link StepAction} in the making. */
final class ActionDraft {
    private final ActionKind verb;
    private final String verbWord;
    private String target = "";
    private String scope = "";
    private @Nullable String value;
    private @Nullable String direction;
    private Polarity polarity = Polarity.NONE;
    private List<ActionKind> alternatives = List.of();
    private boolean verbIsLabel;
    private int times = 1;
    private String text = "";

    ActionDraft(ActionKind verb, Predication said) {
        this.verb = verb;
        this.verbWord = said.lemma();
    }

    ActionDraft on(Target named) {
        return on(named.name()).in(named.scope());
    }

    ActionDraft on(String name) {
        target = name;
        return this;
    }

    ActionDraft in(String place) {
        scope = place;
        return this;
    }

    ActionDraft value(@Nullable String literal) {
        value = literal;
        return this;
    }

    ActionDraft direction(@Nullable String way) {
        direction = way;
        return this;
    }

    ActionDraft polarity(Polarity state) {
        polarity = state;
        return this;
    }

    ActionDraft or(ActionKind... others) {
        alternatives = List.of(others);
        return this;
    }

    ActionDraft labelledByVerb() {
        verbIsLabel = true;
        return this;
    }

    ActionDraft times(int count) {
        times = count;
        return this;
    }

    ActionDraft from(String clause) {
        text = clause;
        return this;
    }

    StepAction build() {
        return new StepAction(
                verb, target, value, direction, scope, polarity, times, verbWord, alternatives, text, verbIsLabel);
    }
}
