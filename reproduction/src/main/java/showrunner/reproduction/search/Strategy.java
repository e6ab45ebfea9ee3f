package showrunner.reproduction.search;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.options.Repertoire;
import showrunner.reproduction.report.Account;

/** How a report's steps are matched to the app. */
public enum Strategy {
    /** Q-learning, with free moves for the steps that the report leaves out. */
    SEARCH {
        @Override
        public void pursue(List<Account> accounts, Repertoire repertoire, Walker walker, long seed) {
            // Each further account gets a smaller share of the actions.
            record Turn(Learner learner, int rank, double spent) {}
            var turns =
                    new PriorityQueue<>(Comparator.comparingDouble(Turn::spent).thenComparingInt(Turn::rank));
            for (int rank = 0; rank < accounts.size(); rank++) {
                turns.add(new Turn(new Learner(accounts.get(rank), repertoire, walker, seed), rank, 0));
            }
            while (!turns.isEmpty() && walker.mayGoOn()) {
                Turn turn = turns.remove();
                int before = walker.effort();
                if (turn.learner().episode()) {
                    double cost = (walker.effort() - before) * (1.0 + 2 * turn.rank());
                    turns.add(new Turn(turn.learner(), turn.rank(), turn.spent() + cost));
                }
            }
        }
    },

    /** Each step once, on the control that fits it best, or not at all. It is the measure of what the search adds. */
    GREEDY {
        @Override
        public void pursue(List<Account> accounts, Repertoire repertoire, Walker walker, long seed) {
            var skip = new Option(Option.Kind.SKIP, 0, List.of(), false);
            for (Account account : accounts) {
                Trail trail = Trail.start(account);
                boolean alive = walker.mayGoOn() && walker.begin(trail);
                for (int i = 0; alive && walker.mayGoOn() && i < account.leads().size(); i++) {
                    Option best = repertoire.matches(account.leads().get(i), walker.view(), walker.trace()).stream()
                            .findFirst()
                            .orElse(skip);
                    alive = walker.play(best, trail) != Walker.Effect.DEAD_END;
                    trail = trail.after(best);
                }
            }
        }
    };

    /** Returns when the walker's lookout is satisfied, a bound is reached, or nothing is left to try. */
    public abstract void pursue(List<Account> accounts, Repertoire repertoire, Walker walker, long seed);
}
