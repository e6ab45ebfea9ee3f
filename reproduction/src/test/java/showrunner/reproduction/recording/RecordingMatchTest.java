package showrunner.reproduction.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Screen;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.PlayedRoute;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.map.ScreenVisits;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Moves;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.vision.recording.Keyframe;

class RecordingMatchTest {
    private final Map<String, Screen> screens = new LinkedHashMap<>();
    private final List<MapScreen> mapped = new ArrayList<>();
    private final List<MapEdge> transitions = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void mapTheApp() throws IOException {
        tour("More options", "Settings", "back");
        tour("Groceries", "Delete", "Cancel", "Edit", "Save", "back");
        tour("Add note", "Title=Recipes", "Save");
        transitions.add(MapEdge.start(id("Notes")));
    }

    @Test
    void aRecordingThatStartsMidAppGetsItsWayFromTheLaunch() {
        RecordingMatch match = recordingMatch("Note", "Delete this note?");

        assertThat(match.moves())
                .extracting(Move::sentence)
                .containsExactly("Launch the app", "Tap \"Groceries\"", "Tap \"Delete\"");
        assertThat(match.path().orElseThrow().screens())
                .containsExactly(id("Notes"), id("Note"), id("Delete this note?"));
        assertThat(match.shortfall()).isEmpty();
    }

    @Test
    void backIsGuessedWhereTheMapNeverWentBack() {
        transitions.removeIf(transition -> transition.from().equals(id("Note")));

        assertThat(recordingMatch("Note", "Notes").moves())
                .extracting(Move::sentence)
                .endsWith("Tap \"Groceries\"", "Go back");
    }

    @Test
    void aFormIsFilledInBeforeItIsSubmitted() {
        var app = new NotesApp();

        Play play = play(recordingMatch("Notes", "Editor", "Notes"), app);

        assertThat(sentences(play))
                .containsExactly("Tap \"Add note\"", "Type \"Recipes\" into \"Title\"", "Tap \"Save\"");
        assertThat(View.of(app.capture()).texts()).contains("Recipes");
    }

    @Test
    void aChangeWithinAScreenIsTheTapThatAPlayedRouteToALaterScreenMade() throws IOException {
        tour("Groceries", "Pin");
        var share = new ControlRef(Control.Role.BUTTON, "Share", "share", List.of(), 0);
        transitions.add(0, new MapEdge(id("Note"), ActionKind.TAP, share, null, null, id("Note")));
        var route = new PlayedRoute(
                "1.0",
                List.of(
                        new PlayedRoute.Leg("Tap \"Groceries\"", id("Notes")),
                        new PlayedRoute.Leg("Tap \"Pin\" next to \"Groceries\"", id("Note")),
                        new PlayedRoute.Leg("Tap \"Edit\"", id("Note"))));
        mapped.replaceAll(screen ->
                screen.id().equals(id("Editor")) ? screen.visited(new ScreenVisits(route, List.of())) : screen);

        RecordingMatch match = recordingMatch("Note", "Note", "Editor");

        assertThat(match.moves())
                .extracting(Move::sentence)
                .containsExactly("Launch the app", "Tap \"Groceries\"", "Tap \"Pin\"", "Tap \"Edit\"");
        assertThat(sentences(play(match, new NotesApp())))
                .containsExactly("Tap \"Groceries\"", "Tap \"Pin\"", "Tap \"Edit\"");
        assertThat(recordingMatch("Note", "Editor").moves())
                .extracting(Move::sentence)
                .containsExactly("Launch the app", "Tap \"Groceries\"", "Tap \"Edit\"");
    }

    @Test
    void aLastKeyframeOfSomethingElseIsLeftOutAndNamed() {
        screens.put(
                "Elsewhere",
                Sketch.page("Wallpapers")
                        .gap()
                        .text("a", "Quite another program")
                        .screen());

        RecordingMatch match = recordingMatch("Options", "Settings", "Elsewhere");

        assertThat(match.path().orElseThrow().end()).isEqualTo(id("Settings"));
        assertThat(match.shortfall().orElseThrow()).startsWith("The path leaves out frame 20:");
    }

    @Test
    void whereTheMapIsWrongAnotherWayIsTaken() {
        var gone = new ControlRef(Control.Role.BUTTON, "Preferences", "preferences", List.of(), 0);
        transitions.add(new MapEdge(id("Notes"), ActionKind.TAP, gone, null, null, id("Settings")));
        RecordingMatch match = recordingMatch("Settings");
        var app = new NotesApp(Fault.BUTTONS_MOVED);

        Play play = play(match, app);

        assertThat(match.moves()).extracting(Move::sentence).containsExactly("Launch the app", "Tap \"Preferences\"");
        assertThat(play.status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(View.of(app.capture()).name()).isEqualTo("Settings");
    }

    @Test
    void aScreenThatCannotBeReachedLeavesThePlayIncomplete() {
        Play play = play(recordingMatch("Settings"), new NotesApp(Fault.LOCKED));

        assertThat(play.status()).isEqualTo(RunStatus.INCOMPLETE);
        assertThat(play.reason()).startsWith("Could not reach \"Settings\"");
    }

    @Test
    void aCrashOnTheWayEndsThePlayAndIsFound() {
        var pin = new ControlRef(Control.Role.BUTTON, "Pin", "pin", List.of(), 0);
        transitions.add(new MapEdge(id("Note"), ActionKind.TAP, pin, null, null, id("Settings")));

        Play play = play(recordingMatch("Note", "Settings"), new NotesApp(Fault.PIN_CRASHES));

        assertThat(play.status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(play.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.CRASH);
    }

    @Test
    void aScreenWithNoWayToItIsToldFromNoMatch() {
        transitions.removeIf(transition -> transition.to().equals(id("Settings")));

        assertThat(recordingMatch("Settings").shortfall().orElseThrow()).contains("knows no way from the launch");
    }

    @Test
    void aScreenThatOnlyFlashesByIsWorthNoDetour() {
        assertThat(recordingMatch("Notes", "Options", "Notes", "Note").moves()).hasSizeGreaterThan(2);
        assertThat(recordingMatch("Notes", "Options!", "Notes", "Note").moves())
                .extracting(Move::sentence)
                .containsExactly("Launch the app", "Tap \"Groceries\"");
    }

    /** A name that ends in "!" is shown for a moment only. */
    private RecordingMatch recordingMatch(String... names) {
        List<Keyframe> keyframes = IntStream.range(0, names.length)
                .mapToObj(i -> new Keyframe(
                        10 * i,
                        Duration.ofSeconds(i),
                        Duration.ofMillis(names[i].endsWith("!") ? 400 : 2000),
                        screens.get(names[i].replace("!", "")).screenshot().image()))
                .toList();
        return new RecordingMatch(keyframes, new PictureIndex(new ScreenMap(mapped, transitions)));
    }

    private Play play(RecordingMatch match, NotesApp app) {
        Scenario scenario = Scenario.of("recording", "A recording", List.of());
        return new Showrunner(TestRuns.on(folder.resolve("workspace"), app))
                .produce(
                        "reproduce",
                        openRun -> openRun.firstDevice()
                                .perform(scenario, match.script().orElseThrow()))
                .run()
                .plays()
                .get(0);
    }

    private static List<String> sentences(Play play) {
        return play.actions().stream().map(acted -> acted.move().sentence()).toList();
    }

    private String id(String name) {
        return View.of(screens.get(name)).id();
    }

    /** Each step is a label to tap, "FIELD=TEXT" or "back". */
    private void tour(String... steps) throws IOException {
        var app = new NotesApp();
        app.reset(true);
        for (String step : steps) {
            View before = seen(app);
            String[] parts = step.split("=");
            Move move = before.usable()
                    .filter(control -> control.label().equals(parts[0]))
                    .findFirst()
                    .map(control ->
                            parts.length > 1 ? Moves.input(control, parts[1], before) : Moves.tap(control, before))
                    .orElse(Moves.of(ActionKind.BACK));
            app.perform(move.action());
            transitions.add(new MapEdge(
                    before.id(),
                    move.action().kind(),
                    move.control(),
                    move.action().value(),
                    null,
                    seen(app).id()));
        }
    }

    private View seen(NotesApp app) throws IOException {
        View view = View.of(app.capture());
        if (screens.putIfAbsent(view.name(), view.screen()) == null) {
            mapped.add(MapScreen.of(
                    view.screen(),
                    Files.write(
                            folder.resolve(view.id() + ".png"),
                            view.screen().screenshot().png())));
        }
        return view;
    }
}
