package showrunner.reproduction.options;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Gestures;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Introductions;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.report.ReportWords;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The moves that a report may have left out, each with how likely that is. */
public final class FreeOptions {
    private static final double ORDINARY = 0.2;
    private static final double UNLIKELY = 0.06;
    private static final double OBVIOUS = 0.82;
    private static final Duration PAUSE = Duration.ofSeconds(10);

    /**
     * Where the search stands.
     *
     * @param goal the next step's; null after the last
     * @param inSight whether that step can evidently be played here
     */
    public record Moment(View view, Trace trace, @Nullable Goal goal, boolean inSight) {
        Optional<Transition> last() {
            int chosen = trace.latest(
                    trace.size(), transition -> !transition.context().has(ActionContext.Flag.ASIDE));
            return chosen < 0 ? Optional.empty() : Optional.of(trace.get(chosen));
        }

        /** The screen itself, or the one that lies under this menu or dialog. */
        View page() {
            int opened = trace.latest(
                    trace.size(), transition -> !transition.before().overlay());
            return view.overlay() && opened >= 0 ? trace.get(opened).before() : view;
        }

        boolean typed() {
            return last().filter(transition -> transition.kind() == ActionKind.INPUT)
                    .isPresent();
        }

        /** Whether the app has shown nothing yet but what it shows to a new user. */
        boolean opening() {
            return trace.transitions().stream()
                    .allMatch(transition -> transition.context().phase() != Phase.STORY);
        }
    }

    private final ControlMatcher matcher;
    private final ReportWords reportWords;
    private final KnownWays knownWays;
    private final Forms forms = new Forms();

    public FreeOptions(ControlMatcher matcher, ReportWords reportWords, KnownWays knownWays) {
        this.matcher = matcher;
        this.reportWords = reportWords;
        this.knownWays = knownWays;
    }

    public List<Option> of(Moment moment) {
        List<Option> options = new ArrayList<>();
        touches(moment, options);
        answers(moment, options);
        gestures(moment, options);
        Goal goal = moment.goal();
        if (goal != null && !moment.inSight()) {
            options.addAll(knownWays.towards(goal, moment.view(), moment.trace()));
        }
        Map<String, Option> best = new LinkedHashMap<>();
        for (Option option : options) {
            if (!option.moves().isEmpty()) {
                best.merge(option.name(), option, FreeOptions::likelier);
            }
        }
        // With the step in sight, nothing else is evident.
        double ceiling = moment.inSight() ? 0.5 : 1;
        return best.values().stream()
                .map(option -> new Option(
                        option.kind(), Math.min(ceiling, option.promise()), option.moves(), option.untilStill()))
                .toList();
    }

    static boolean adds(Control control) {
        return control.role() != Control.Role.FIELD
                && (Vocabulary.ADD.begins(control.label())
                        || control.label().equals("+")
                        || (control.label().isBlank()
                                && (Vocabulary.ADD.occursIn(Words.ofId(control.id()))
                                        || Words.holds(Words.ofId(control.id()), "fab"))));
    }

    private void touches(Moment moment, List<Option> options) {
        View view = moment.view();
        Map<Control, Double> fits = new HashMap<>();
        Goal goal = moment.goal();
        if (goal != null) {
            matcher.rank(goal, view, moment.trace()).forEach(match -> fits.put(match.control(), match.score()));
        }
        boolean opensField = goal != null && goal.action().verb() == ActionKind.INPUT;
        boolean bare = moment.page().withRole(Control.Role.ITEM).findAny().isEmpty();
        int rows = 0;
        for (Control control : view.usable().toList()) {
            if (control.role() == Control.Role.FIELD) {
                options.add(free(UNLIKELY, Moves.tap(control, view)));
                continue;
            }
            String words = control.label().isBlank() ? Words.ofId(control.id()) : control.label();
            double fit = Math.min(1, fits.getOrDefault(control, 0.0));
            double said = reportWords.about(words);
            double byWords = Math.max(opensField ? fit : 0.15 + 0.55 * fit, 0.1 + 0.68 * said * said);
            double promise = Math.max(usual(control, words, bare, moment), Math.max(fit, said) > 0.3 ? byWords : 0);
            boolean choice = view.overlay() && control.role() != Control.Role.BUTTON && said > 0.3;
            Option.Kind kind = choice || Vocabulary.UP.is(words) ? Option.Kind.SEQUEL : Option.Kind.FREE;
            options.add(Option.of(kind, promise, Moves.tap(control, view)));
            boolean row = control.role() == Control.Role.ITEM && !view.overlay();
            if (row ? rows++ < 2 || byWords > 0.5 : control.has(Node.Flag.LONG_CLICKABLE)) {
                double held = row && control.has(Node.Flag.LONG_CLICKABLE) ? 0.9 * promise : UNLIKELY;
                options.add(free(Math.min(0.5, held), Moves.touch(ActionKind.LONG_TAP, control, view)));
            }
        }
    }

    /** How often reports leave out a tap on such a control, whatever they are about. */
    private static double usual(Control control, String words, boolean bare, Moment moment) {
        if (Vocabulary.MENU.is(words) || Vocabulary.DRAWER.is(words)) {
            return moment.view().rowOf(control).isPresent() ? 0.3 : 0.55;
        }
        if (control.role() == Control.Role.BUTTON && Introductions.leadsOn(control)) {
            return moment.opening() ? OBVIOUS : 0.4;
        }
        if (adds(control)) {
            // What the report acts on may have to be made first.
            return bare ? 0.6 : 0.3;
        }
        if (Vocabulary.RISKY.begins(words) || Vocabulary.UP.is(words) || control.has(Node.Flag.SELECTED)) {
            return UNLIKELY;
        }
        if (Words.holds(words, "settings") || Words.holds(words, "preferences")) {
            return 0.4;
        }
        if (control.label().isBlank() && control.role() == Control.Role.BUTTON) {
            // No words rule out that this icon is what the step describes.
            return 0.35;
        }
        return switch (control.role()) {
            case TAB -> 0.3;
            case TOGGLE, SLIDER -> moment.opening() ? 0.15 : 0.1;
            default -> ORDINARY;
        };
    }

    /** What a dialog or a form asks for. */
    private void answers(Moment moment, List<Option> options) {
        View view = moment.view();
        List<Move> filling = forms.fill(view);
        options.add(new Option(
                Option.Kind.SEQUEL,
                moment.typed()
                                || moment.last()
                                        .filter(transition -> Optional.ofNullable(transition.touched())
                                                .filter(FreeOptions::adds)
                                                .isPresent())
                                        .isPresent()
                        ? 0.76
                        : 0.55,
                filling,
                false));
        boolean asked = view.overlay() || moment.typed();
        double agree = !asked ? 0.3 : filling.isEmpty() || moment.typed() ? OBVIOUS : 0.4;
        Dialogs.agreeing(view).ifPresent(button -> options.add(sequel(agree, Moves.tap(button, view))));
        view.usable()
                .filter(control -> moment.typed() && control.role() != Control.Role.FIELD)
                .filter(control -> Vocabulary.COMMIT.begins(control.label())
                        || (control.label().isBlank() && Vocabulary.COMMIT.occursIn(Words.ofId(control.id()))))
                .forEach(button -> options.add(sequel(0.7, Moves.tap(button, view))));
        if (view.overlay()) {
            Dialogs.dismissing(view)
                    .ifPresent(button ->
                            options.add(free(moment.trace().size() == 0 ? OBVIOUS : 0.3, Moves.tap(button, view))));
        }
        if (moment.typed()) {
            options.add(sequel(0.35, Moves.of(ActionKind.ENTER)));
        }
    }

    private void gestures(Moment moment, List<Option> options) {
        View view = moment.view();
        Goal goal = moment.goal();
        boolean after = goal == null;
        options.add(Option.of(
                view.overlay() ? Option.Kind.FREE : Option.Kind.SEQUEL,
                !view.overlay() && (after || moment.typed()) ? 0.5 : 0.2,
                Moves.of(ActionKind.BACK)));
        options.add(sequel(after ? 0.35 : UNLIKELY, Moves.waitFor(PAUSE)));
        if (after) {
            options.add(Option.of(
                    reportWords.rotation() ? Option.Kind.SEQUEL : Option.Kind.FREE,
                    reportWords.rotation() ? 0.7 : 0.1,
                    Gestures.turn(view)));
            options.add(sequel(0.3, Moves.of(ActionKind.RESTART)));
        }
        if (view.overflows()) {
            Move down = Moves.scroll(Direction.DOWN, view.mainList().orElse(null), view);
            boolean wantsLast = goal != null && Objects.equals(goal.position(), Goal.LAST);
            boolean scrolling = moment.last()
                    .filter(transition -> transition.kind() == ActionKind.SCROLL)
                    .isPresent();
            options.add(free(after ? 0.15 : scrolling ? 0.6 : 0.5, down));
            if (wantsLast && !scrolling) {
                options.add(new Option(Option.Kind.FREE, 0.7, List.of(down), true));
            }
        }
        if (Introductions.hasPages(view)) {
            options.add(free(moment.opening() ? 0.4 : ORDINARY, Moves.swipe(Direction.LEFT, null, view)));
        }
    }

    private static Option likelier(Option one, Option other) {
        Option.Kind kind = one.kind() == Option.Kind.SEQUEL ? one.kind() : other.kind();
        return new Option(kind, Math.max(one.promise(), other.promise()), one.moves(), one.untilStill());
    }

    private static Option free(double promise, Move move) {
        return Option.of(Option.Kind.FREE, promise, move);
    }

    private static Option sequel(double promise, Move move) {
        return Option.of(Option.Kind.SEQUEL, promise, move);
    }
}
