package showrunner.controls.steps;

import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.language.TextSimilarity;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A screen of hand-placed widgets, drawn anew after each move, that takes steps through the real routines. */
abstract class FakeScreen implements Actor {
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();
    private static final InstructionReader READER = new InstructionReader(new StepParser(EMBEDDER));
    private static final Screenshot PICTURE = Screenshot.of(new BufferedImage(720, 1280, BufferedImage.TYPE_BYTE_GRAY));

    boolean dialog;
    String owner = "app";
    String activity = "app.Main";
    Point touched = new Point(0, 0);
    private final Map<Bounds, Consumer<String>> handlers = new LinkedHashMap<>();
    private Trace trace = Trace.EMPTY;

    abstract List<Node> draw();

    Screenshot picture() {
        return PICTURE;
    }

    /** For the moves that touch no widget. */
    void receive(Move move) {}

    /** Gives the moves that were made. */
    List<String> play(String... steps) throws StepFailure {
        var routines = new StepRoutines(new TextSimilarity(EMBEDDER), new Navigator());
        for (int i = 0; i < steps.length; i++) {
            for (Instruction instruction :
                    routines.fitted(READER.read(steps[i], i + 1 < steps.length ? steps[i + 1] : ""), view())) {
                routines.of(instruction).perform(this);
            }
        }
        return moves();
    }

    List<String> moves() {
        return trace.moves().stream().map(Move::sentence).toList();
    }

    static Bounds row(int number) {
        return new Bounds(100, 300 + 80 * number, 620, 380 + 80 * number);
    }

    static Node node(
            String type,
            String id,
            String text,
            String description,
            Bounds bounds,
            List<Node> children,
            Node.Flag... flags) {
        return new Node(
                "android.widget." + type,
                "app:id/" + id,
                text,
                description,
                "",
                "app",
                bounds,
                EnumSet.of(Node.Flag.ENABLED, flags),
                children);
    }

    static Node text(String text, Bounds bounds) {
        return node("TextView", "", text, "", bounds, List.of());
    }

    Node button(String id, String text, Bounds bounds, Runnable tap) {
        return widget("Button", id, text, bounds, tap);
    }

    Node widget(String type, String id, String text, Bounds bounds, Runnable tap, Node.Flag... flags) {
        handlers.put(bounds, typed -> tap.run());
        return node(
                type,
                id,
                text,
                "",
                bounds,
                List.of(),
                Stream.concat(Stream.of(Node.Flag.CLICKABLE), Stream.of(flags)).toArray(Node.Flag[]::new));
    }

    Node field(String id, String value, Bounds bounds, Consumer<String> type) {
        handlers.put(bounds, typed -> Optional.ofNullable(typed).ifPresent(type));
        return node("EditText", id, value, "", bounds, List.of(), Node.Flag.CLICKABLE, Node.Flag.EDITABLE);
    }

    @Override
    public View view() {
        handlers.clear();
        Bounds window = dialog ? new Bounds(40, 200, 680, 1200) : new Bounds(0, 0, 720, 1280);
        var root = new Node(
                "android.widget.FrameLayout",
                "app:id/",
                "",
                "",
                "",
                owner,
                window,
                EnumSet.of(Node.Flag.ENABLED),
                draw());
        return View.of(new Screen(picture(), List.of(root), "app", activity));
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public Trace sinceLaunch() {
        return trace;
    }

    @Override
    public Transition make(Move move) throws StepFailure {
        View before = view();
        receive(move);
        Point at = move.action().at();
        dialog &= move.action().kind() != ActionKind.BACK;
        if (at != null) {
            touched = at;
            handlers.entrySet().stream()
                    .filter(handler -> handler.getKey().contains(at))
                    .findFirst()
                    .ifPresent(
                            handler -> handler.getValue().accept(move.action().value()));
        }
        trace = trace.plus(Transition.of(
                ActionContext.of(Phase.STORY, 0, ""),
                move,
                before,
                new Observation(view().screen(), List.of(), List.of(), true)));
        return trace.last();
    }

    @Override
    public Transition look(Move move) throws StepFailure {
        return make(move);
    }

    @Override
    public int looksLeft() {
        return 14 - trace.size();
    }
}
