package showrunner.reproduction.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import showrunner.controls.matching.ControlMatcher;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.report.StepSequence;

/**
 * What the search has learnt that holds beyond one state. It seeds the value of an option that has not been tried in a
 * state, so that the search neither repeats itself on every variant of a screen nor spends all its time on one step.
 */
final class OptionPriors {
    private static final double FIT_GAIN = 2.5;
    private static final double NEUTRAL_FIT = 0.55;
    private static final double UNAIMED_GAIN = 0.1;
    private static final double MOVE_COST = 0.05;
    private static final double FATIGUE = 0.3;
    private static final double FATIGUE_WHILE_MISSING = 0.12;
    private static final double REPETITION = 0.4;
    private static final int EVIDENT_TRIES = 8;

    /** The search's work with one number of steps left. */
    private static final class Layer {
        private int guesses;
        private boolean found;
    }

    /** What came of like options, in whichever state. */
    private static final class Tally {
        private int tries;
        private final Set<String> screens = new HashSet<>();
        private boolean ledOn;
        private double staleness;

        void add(String screen) {
            screens.add(screen);
            staleness = Math.log((1.0 + ++tries) / screens.size());
        }
    }

    /** One option of one state. */
    static final class Estimate {
        private final Option option;
        private final double reward;
        private final Layer layer;
        private final Tally same;
        private final Tally family;

        private Estimate(Option option, double reward, Layer layer, Tally same, Tally family) {
            this.option = option;
            this.reward = reward;
            this.layer = layer;
            this.same = same;
            this.family = family;
        }

        Option option() {
            return option;
        }

        /** For a step, by its similarity to the control; for a free move, a cost by how unlikely it is. */
        double reward() {
            return same.ledOn ? Math.max(reward, -2 * MOVE_COST) : reward;
        }

        /** Whether it is tried at once, without weighing it against other states. */
        boolean evident() {
            return same.ledOn || (option.promise() >= Option.EVIDENT && (!option.free() || same.tries < EVIDENT_TRIES));
        }

        /** Its Q-value until it is tried. */
        double seed() {
            if (evident()) {
                return reward();
            }
            double fatigue = (layer.found ? FATIGUE : FATIGUE_WHILE_MISSING) * Math.sqrt(layer.guesses);
            return reward - fatigue - REPETITION * (same.staleness + family.staleness);
        }

        void tried(String screen) {
            layer.guesses += evident() ? 0 : 1;
            same.add(screen);
            family.add(screen);
        }

        /** It was on the way to a step's control, and may be so in other states. */
        void ledOn() {
            same.ledOn = true;
        }
    }

    private final StepSequence sequence;
    private final SplittableRandom random;
    private final Map<Integer, Layer> layers = new HashMap<>();
    private final Map<List<Object>, Tally> tallies = new HashMap<>();

    OptionPriors(StepSequence sequence, long seed) {
        this.sequence = sequence;
        this.random = new SplittableRandom(seed);
    }

    Estimate estimate(SearchState searchState, Option option) {
        Layer layer = layers.computeIfAbsent(searchState.next(), next -> new Layer());
        boolean step = option.kind() == Option.Kind.STEP;
        layer.found |=
                searchState.next() == sequence.leads().size() || (step && option.promise() >= ControlMatcher.SURE);
        double reward = MOVE_COST * -(1 + random.nextDouble());
        if (!step) {
            reward += 0.5 * Math.log(option.promise());
        } else if (sequence.leads().get(searchState.next()).aimed() || option.promise() < 1) {
            reward += FIT_GAIN * (option.promise() - NEUTRAL_FIT);
        } else {
            reward += UNAIMED_GAIN;
        }
        return new Estimate(
                option,
                reward,
                layer,
                tally(List.of(searchState.screen(), searchState.next(), option.kind(), option.name())),
                tally(List.of(searchState.screen(), searchState.next(), step, option.family())));
    }

    private Tally tally(List<Object> key) {
        return tallies.computeIfAbsent(key, unused -> new Tally());
    }
}
