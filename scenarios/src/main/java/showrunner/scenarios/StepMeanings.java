package showrunner.scenarios;

import java.util.List;
import java.util.stream.Collectors;
import showrunner.scenarios.words.Terms;

/** Judges whether two steps mean the same. Thread-safe. */
public final class StepMeanings {
    /** Steps whose meanings are not equal are never the same below this cosine. */
    public static final double LEAST_COSINE = 0.7;

    private final StepParser parser;
    private final Terms terms = new Terms();

    public StepMeanings(StepParser parser) {
        this.parser = parser;
    }

    /** Parses the step: call it once for each wording, and keep the result. */
    public StepMeaning of(String step) {
        List<StepAction> actions = parser.parse(step);
        String group = actions.stream()
                .map(action -> action.verb() + " " + action.polarity() + " " + action.value())
                .collect(Collectors.joining(","));
        return new StepMeaning(
                group,
                terms.of(step).stream()
                        .filter(term -> !terms.isGeneric(term))
                        .distinct()
                        .sorted()
                        .toList());
    }

    /** Cheap enough for every pair of a group. The cosine is that of the two steps' texts. */
    public boolean same(StepMeaning first, StepMeaning second, double cosine) {
        return first.equals(second)
                || (first.group().equals(second.group())
                        && cosine >= 0.9
                        && first.terms().stream()
                                .noneMatch(one ->
                                        second.terms().stream().anyMatch(other -> terms.areOpposite(one, other))));
    }
}
