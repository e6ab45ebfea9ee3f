package showrunner.reproduction.search;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.options.OptionSource;
import showrunner.reproduction.report.StepSequence;

/** How a report's steps are matched to the app. */
public enum Strategy {
    /** Q-learning, with free moves for the steps that the report leaves out. */
    SEARCH {
        @Override
        public void pursue(List<StepSequence> sequences, OptionSource optionSource, OptionPlayer player, long seed) {
            // Each further sequence gets a smaller share of the actions.
            record Turn(Learner learner, int rank, double spent) {}
            var turns =
                    new PriorityQueue<>(Comparator.comparingDouble(Turn::spent).thenComparingInt(Turn::rank));
            for (int rank = 0; rank < sequences.size(); rank++) {
                turns.add(new Turn(new Learner(sequences.get(rank), optionSource, player, seed), rank, 0));
            }
            while (!turns.isEmpty() && player.mayGoOn()) {
                Turn turn = turns.remove();
                int before = player.effort();
                if (turn.learner().episode()) {
                    double cost = (player.effort() - before) * (1.0 + 2 * turn.rank());
                    turns.add(new Turn(turn.learner(), turn.rank(), turn.spent() + cost));
                }
            }
        }
    },

    /** Each step once, on the control that fits it best, or not at all. It is the measure of what the search adds. */
    GREEDY {
        @Override
        public void pursue(List<StepSequence> sequences, OptionSource optionSource, OptionPlayer player, long seed) {
            var skip = new Option(Option.Kind.SKIP, 0, List.of(), false);
            for (StepSequence sequence : sequences) {
                StepProgress progress = StepProgress.start(sequence);
                boolean alive = player.mayGoOn() && player.begin(progress);
                for (int i = 0;
                        alive && player.mayGoOn() && i < sequence.leads().size();
                        i++) {
                    Option best = optionSource.matches(sequence.leads().get(i), player.view(), player.trace()).stream()
                            .findFirst()
                            .orElse(skip);
                    alive = player.play(best, progress) != OptionPlayer.Effect.DEAD_END;
                    progress = progress.after(best);
                }
            }
        }
    };

    /** Returns when the player's observer is satisfied, a bound is reached, or nothing is left to try. */
    public abstract void pursue(
            List<StepSequence> sequences, OptionSource optionSource, OptionPlayer player, long seed);
}
