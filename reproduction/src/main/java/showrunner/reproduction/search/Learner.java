package showrunner.reproduction.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import showrunner.controls.matching.ControlMatcher;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.options.OptionSource;
import showrunner.reproduction.report.StepSequence;
import showrunner.trace.View;

/** Plays the episodes of one sequence: it follows the highest Q-value, and starts afresh when that promises more. */
final class Learner {
    /** How much worse than the best known an option may be and still be tried, since it saves a restart. */
    private static final double RESTART_COST = 0.5;
    /** And this much more for each move that would have to be made again. */
    private static final double REPLAY_COST = 0.07;

    private static final int LONGEST_EPISODE = 150;
    private static final int LONGEST_TO_RETREAT = 40;

    /** @param via the option that led here; null at the start */
    private record State(
            QTable.Node node, int free, StepProgress progress, QTable.@Nullable Edge via, boolean overlay) {}

    private final StepSequence sequence;
    private final OptionSource optionSource;
    private final OptionPlayer player;
    private final QTable table;
    private final Set<Integer> found = new HashSet<>();
    /** The episode without its detours: a move that returns to an earlier state gives back the free moves since. */
    private final List<State> path = new ArrayList<>();

    Learner(StepSequence sequence, OptionSource optionSource, OptionPlayer player, long seed) {
        this.sequence = sequence;
        this.optionSource = optionSource;
        this.player = player;
        this.table = new QTable(sequence, seed);
    }

    /** @return false when nothing is left to try */
    boolean episode() {
        StepProgress progress = StepProgress.start(sequence);
        if (!player.begin(progress)) {
            return false;
        }
        path.clear();
        path.add(new State(
                visit(0, SearchState.Marks.NONE),
                QTable.FREE_MOVES,
                progress,
                null,
                player.view().overlay()));
        Optional<QTable.Edge> edge = choose();
        while (edge.isPresent() && player.mayGoOn() && follow(edge.get())) {
            edge = player.trace().size() < LONGEST_EPISODE ? choose() : Optional.empty();
        }
        return prospect(0) > QTable.DEAD_END;
    }

    private Optional<QTable.Edge> choose() {
        State here = path.get(path.size() - 1);
        return table.best(here.node(), here.free())
                .filter(edge -> (!edge.tried() && edge.estimate.evident()) || worthwhile(path.size() - 1))
                .or(this::retreat);
    }

    /** Back is cheaper than a restart, where it leads to a screen that still has something to offer. */
    private Optional<QTable.Edge> retreat() {
        State here = path.get(path.size() - 1);
        List<QTable.Node> behind = IntStream.range(0, path.size() - 1)
                .filter(i -> sameStepsAndMarks(path.get(i).node().searchState, here.node().searchState))
                .boxed()
                .filter(i -> !path.get(i).overlay()
                        && !path.get(i)
                                .node()
                                .searchState
                                .screen()
                                .equals(here.node().searchState.screen()))
                .dropWhile(i -> !worthwhile(i))
                .map(i -> path.get(i).node())
                .toList();
        return here.node().edges.stream()
                .filter(edge ->
                        !behind.isEmpty() && here.free() > 0 && player.trace().size() < LONGEST_TO_RETREAT)
                .filter(edge -> !player.exits(here.node().searchState.screen()))
                .filter(edge -> edge.option().goesBack() && (!edge.tried() || behind.contains(edge.target())))
                .findFirst();
    }

    private boolean worthwhile(int index) {
        double prospect = prospect(index);
        return prospect > QTable.DEAD_END && prospect >= prospect(0) - RESTART_COST - REPLAY_COST * index;
    }

    /** The best return of an episode that goes through that state of this one. */
    private double prospect(int index) {
        double earned = path.subList(1, index + 1).stream()
                .mapToDouble(state -> Objects.requireNonNull(state.via()).reward())
                .sum();
        return earned + table.value(path.get(index).node(), path.get(index).free());
    }

    /** @return false at a dead end */
    private boolean follow(QTable.Edge edge) {
        State here = path.get(path.size() - 1);
        Option option = edge.option();
        OptionPlayer.Effect effect = player.play(option, here.progress());
        if (effect == OptionPlayer.Effect.DEAD_END) {
            table.learn(edge, null, false);
            return false;
        }
        StepProgress progress = here.progress().after(option);
        SearchState.Marks marks = here.node().searchState.marks();
        boolean idle = effect == OptionPlayer.Effect.NONE;
        QTable.Node target = visit(progress.next(), idle ? marks : marks.after(option));
        if (option.kind() == Option.Kind.STEP
                && option.promise() >= ControlMatcher.SURE
                && !idle
                && found.add(here.progress().next())) {
            creditTheWay();
        }
        table.learn(edge, target, idle);
        int earlier = path.stream().map(State::node).toList().indexOf(target);
        if (earlier >= 0) {
            path.subList(earlier + 1, path.size()).clear();
        } else {
            path.add(new State(
                    target,
                    table.freeAfter(option, target, here.free()),
                    progress,
                    edge,
                    player.view().overlay()));
        }
        return true;
    }

    /** Credits the free moves by which a step's control was first found. Later ways there hold idle moves too. */
    private void creditTheWay() {
        for (int i = path.size() - 1; i > 0; i--) {
            QTable.Edge via = Objects.requireNonNull(path.get(i).via());
            if (!via.option().free()) {
                return;
            }
            via.estimate.ledOn();
        }
    }

    private static boolean sameStepsAndMarks(SearchState one, SearchState other) {
        return one.next() == other.next() && one.marks().equals(other.marks());
    }

    private QTable.Node visit(int next, SearchState.Marks marks) {
        View view = player.view();
        return table.visit(
                SearchState.of(view, next, marks),
                () -> optionSource.of(sequence, next, view, player.trace(), player.inApp()));
    }
}
