package showrunner.controls.learning;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.graph.learnt.LearntMove;
import showrunner.graph.learnt.LearntStep;
import showrunner.graph.learnt.WrittenStep;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A step that the agents have just played, and what may be learnt from it. */
final class PlayedStep {
    private static final int MOST_MOVES = 15;

    private final StepWords words;
    private final WrittenStep step;
    private final Trace trace;
    private final int start;
    private final List<Transition> own;

    /** @param start the size that the trace had when the step began */
    PlayedStep(StepWords words, WrittenStep step, Trace trace, int start) {
        this.words = words;
        this.step = step;
        this.trace = trace;
        this.start = start;
        this.own = trace.since(start).stream()
                .filter(made -> !made.context().has(ActionContext.Flag.ASIDE))
                .toList();
    }

    /** The words of the controls on these screens, but for those that the used controls have too. */
    static Set<String> rivals(Stream<View> views, List<LearntMove> moves) {
        Set<String> rivals = new TreeSet<>();
        views.flatMap(View::usable).forEach(control -> rivals.addAll(StepWords.of(control.label())));
        moves.stream()
                .flatMap(move -> Stream.ofNullable(move.control()))
                .map(ControlRef::label)
                .forEach(label -> StepWords.of(label).forEach(rivals::remove));
        return rivals;
    }

    /** Empty unless every move was verified, can be aimed again, and follows from the step's own words. */
    Optional<LearntStep> learnt(String run, boolean byModel, Collection<String> secrets) {
        if (own.isEmpty()
                || own.size() > MOST_MOVES
                || trace.since(start).stream().anyMatch(Transition::fatal)
                || !own.stream().allMatch(this::isRepeatable)
                || secrets.stream().anyMatch(this::tells)) {
            return Optional.empty();
        }
        var conditions = new MoveConditions(
                words, step.text(), own.stream().map(Transition::move).toList(), trace.upTo(start));
        List<LearntMove> moves =
                own.stream().map(made -> move(made, conditions)).toList();
        View last = trace.last().after();
        var end = new LearntStep.End(
                last.id(),
                last.name(),
                last.overlay() ? last.usable().map(Control::label).toList() : List.of());
        boolean literal =
                moves.size() == 1 && words.meanTheSame(step.text(), moves.get(0).sentence());
        return Optional.of(new LearntStep(
                step.text(),
                step.source(),
                run,
                byModel && !literal,
                new LearntStep.WordLimits(
                        names(), List.copyOf(rivals(own.stream().map(Transition::before), moves))),
                words.sequel(step.sequel(), moves, end),
                own.get(0).before().name(),
                moves,
                end));
    }

    private boolean isRepeatable(Transition made) {
        Move move = made.move();
        boolean aimable = move.control() != null || (move.action().at() == null && made.kind() != ActionKind.INPUT);
        return aimable
                && made.verified()
                && !made.ignored()
                && made.before().readable()
                && made.after().readable()
                && (made.kind() != ActionKind.INPUT || typesOwnWords(made));
    }

    /** A value that the step does not give came from elsewhere in its story. A password is kept only by its name. */
    private boolean typesOwnWords(Transition made) {
        String value = Optional.ofNullable(made.move().action().value()).orElse("");
        Control field = made.touched();
        boolean password = field != null && field.has(Node.Flag.PASSWORD);
        return value.isEmpty() || (StepWords.spells(step.text(), value) && (!password || value.matches("\\$\\{\\w+}")));
    }

    private boolean tells(String secret) {
        Stream<String> told = own.stream()
                .flatMap(made -> Stream.of(made.context().intent(), made.move().toString()));
        return !secret.isEmpty() && Stream.concat(Stream.of(step.text()), told).anyMatch(text -> text.contains(secret));
    }

    /** The rows and plain texts that the step names in full. A button may go by a synonym, but an item may not. */
    private List<String> names() {
        return own.stream()
                .map(Transition::before)
                .filter(view -> !view.overlay())
                .flatMap(view -> Stream.concat(view.withRole(Control.Role.ITEM), view.withRole(Control.Role.TEXT)))
                .map(Control::label)
                .filter(label -> Words.holds(step.text(), label))
                .distinct()
                .toList();
    }

    private static LearntMove move(Transition made, MoveConditions conditions) {
        Move move = made.move();
        return new LearntMove(
                conditions.of(move, made.before()),
                made.context().intent(),
                made.context().flags().stream().map(Enum::name).sorted().toList(),
                move.action(),
                move.control(),
                move.bounds(),
                move.sentence());
    }
}
