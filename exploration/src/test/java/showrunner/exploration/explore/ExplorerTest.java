package showrunner.exploration.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.exploration.IntroducedNotesApp;
import showrunner.exploration.recommend.MaskedSessions;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.fake.Sketch;

class ExplorerTest {
    @TempDir
    Path workspace;

    @Test
    void itSeesEveryScreenAndTheChecksAreOn() {
        Run run = explore(new NotesApp(Fault.PIN_CRASHES, Fault.HELP_SHOWS_NULL), List.of());

        // Notes, a note, the editor, the menu, Settings, Help, and the question before deleting.
        assertThat(Explorer.screens(run)).isEqualTo(7);
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.sentences(run)).hasSize(40);
        assertThat(run.findings()).map(Finding::check).containsExactlyInAnyOrder("crash", "raw-text");
    }

    @Test
    void sessionsGetItThroughALoginThatNoveltyCannotPass() {
        List<String> session =
                List.of("Type \"" + NotesApp.PASSWORD + "\" into the password field", "Tap Unlock", "Tap Add note");

        Run alone = explore(new NotesApp(Fault.LOCKED), List.of(session));
        assertThat(TestRuns.notes(alone)).anyMatch(note -> note.startsWith("Too few sessions"));

        assertThat(Explorer.screens(explore(new NotesApp(Fault.LOCKED), List.of())))
                .isOne();
        Run taught = explore(new NotesApp(Fault.LOCKED), Collections.nCopies(6, session));
        assertThat(TestRuns.sentences(taught).subList(1, 3)).containsExactly("Tap \"Unlock\"", "Tap \"Add note\"");
    }

    @Test
    void whatSessionsTypeIsASecretUnlessItsFieldIsHarmless() throws IOException {
        List<String> session = List.of(
                "Type \"" + NotesApp.PASSWORD + "\" into the password field",
                "Tap Unlock",
                "Tap Add note",
                "Type \"Shopping\" into Title");
        List<String> other =
                List.of("Type hunter22 into Kennwort", "Type 123 into CVV", "Bei \"Kennwort\" kommt \"geheim\" hinein");
        try (var embedder = new MiniLmEmbedder()) {
            var masked = new MaskedSessions(List.of(session, other), Map.of(), new StepParser(embedder));

            Run run = new Showrunner(TestRuns.on(workspace, new NotesApp(Fault.LOCKED))
                            .maxActions(40)
                            .secrets(masked.secrets()))
                    .produce("explore", new Explorer(masked.sessions()))
                    .run();

            assertThat(masked.sessions().toString()).doesNotContain(NotesApp.PASSWORD, "hunter22", "123", "geheim");
            assertThat(TestRuns.sentences(run))
                    .contains("Type \"${SESSION_PASSWORD}\" into \"Password\"", "Type \"Shopping\" into \"Title\"");
        }
        try (Stream<Path> files = Files.walk(workspace)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(NotesApp.PASSWORD));
        }
    }

    @Test
    void aSilentButtonThatNobodyAskedForIsNoFinding() {
        Run run = explore(new NotesApp(Fault.PIN_IS_DEAD), List.of());

        assertThat(TestRuns.sentences(run)).contains("Tap \"Pin\"");
        assertThat(run.findings()).isEmpty();
    }

    @Test
    void aScreenThatSwallowsBackDoesNotHoldItForGood() {
        var app = new NotesApp() {
            @Override
            public void perform(Action action) {
                if (action.kind() == ActionKind.RESTART || !capture().activity().endsWith("HelpActivity")) {
                    super.perform(action);
                }
            }
        };

        assertThat(TestRuns.sentences(explore(app, List.of())))
                .containsSubsequence("Tap \"Help\"", "Kill and restart the app");
    }

    @Test
    void itPagesThroughAnIntroductionAndGivesANumberToAFieldThatDropsLetters() {
        var app = new IntroducedNotesApp();

        Run run = explore(app, List.of());

        assertThat(TestRuns.sentences(run).subList(0, 8))
                .containsExactly(
                        "Tap \"Next\"",
                        "Tap \"Next\"",
                        "Tap \"Next\"",
                        "Tap \"Next\"",
                        "Tap \"Next\"",
                        "Type \"Sample text\" into \"Daily goal\"",
                        "Type \"12\" into \"Daily goal\"",
                        "Tap \"Finish\"");
        assertThat(TestRuns.sentences(run)).contains("Tap \"Add note\"");
    }

    @Test
    void aCrashIsNotRepeatedWhenFillingInItsFormMakesAnotherScreen() {
        var app = new NotesApp() {
            private String name = "";
            private boolean crashed;

            @Override
            public void reset(boolean wipe) {
                name = "";
            }

            @Override
            public void perform(Action action) {
                if (action.at() != null) {
                    form().touch(action.at(), action.value());
                } else if (action.kind() == ActionKind.RESTART) {
                    name = "";
                }
            }

            @Override
            public Observation observe() {
                List<DeviceEvent> events = crashed
                        ? List.of(new DeviceEvent(DeviceEvent.Kind.CRASH, "java.lang.IllegalStateException"))
                        : List.of();
                crashed = false;
                return new Observation(capture(), List.of(), events, true);
            }

            @Override
            public Screen capture() {
                return form().screen();
            }

            private Sketch form() {
                return Sketch.page(name.isEmpty() ? "Place" : "Edited place")
                        .field("Name", name, typed -> name = typed)
                        .toggle("Shared", false, () -> {})
                        .button("OK", () -> crashed = true);
            }
        };

        assertThat(TestRuns.sentences(explore(app, List.of()))).containsSubsequence("Tap \"OK\"", "Tap \"Shared\"");
    }

    @Test
    void itStopsHeadingForAScreenWhoseRowIsGone() {
        var app = new NotesApp() {
            private String place = "Home";
            private boolean opened;

            @Override
            public void perform(Action action) {
                if (action.kind() == ActionKind.BACK) {
                    place = "Home";
                } else if (action.at() != null) {
                    page().touch(action.at(), null);
                }
            }

            @Override
            public Screen capture() {
                return page().screen();
            }

            private Sketch page() {
                Sketch page = Sketch.page(place).gap().gap();
                if (place.equals("Offer")) {
                    opened = true;
                    List.of("Red", "Green", "Blue").forEach(colour -> page.button(colour, () -> place = "Home"));
                } else if (place.equals("Sounds")) {
                    page.toggle("Bell", false, () -> {});
                } else {
                    page.button(opened ? "Sounds" : "Offer", () -> place = opened ? "Sounds" : "Offer");
                }
                return page;
            }
        };

        assertThat(TestRuns.sentences(explore(app, List.of())).subList(0, 8)).contains("Tap \"Bell\"");
    }

    @Test
    void itClimbsOutOfFoldersThatAreAllOneScreen() {
        var app = new NotesApp() {
            private String folder = "";

            @Override
            public void perform(Action action) {
                if (action.at() == null) {
                    folder = folder.substring(0, Math.max(0, folder.length() - 1));
                } else {
                    page().touch(action.at(), null);
                }
            }

            @Override
            public Screen capture() {
                return page().screen();
            }

            private Sketch page() {
                List<String> rows = folder.length() < 2 ? List.of(folder + "a", folder + "b") : List.of("File");
                return Sketch.page("Files").list(rows, row -> folder = row.equals("File") ? folder : row);
            }
        };

        assertThat(TestRuns.sentences(explore(app, List.of())).subList(0, 16))
                .contains("Tap \"aa\"", "Tap \"ab\"", "Tap \"ba\"", "Tap \"bb\"")
                .doesNotContain("Kill and restart the app");
    }

    private Run explore(NotesApp app, List<List<String>> sessions) {
        return new Showrunner(TestRuns.on(workspace, app).maxActions(40))
                .produce("explore", new Explorer(sessions))
                .run();
    }
}
