package showrunner.links;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.MethodRun;
import showrunner.device.Observation;
import showrunner.graph.links.StepLinks;
import showrunner.graph.map.ScreenMap;
import showrunner.links.recording.PlayLinks;
import showrunner.links.recording.R8Mapping;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.Models;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Json;
import showrunner.reports.text.FindingText;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;

class LinkedRunTest {
    private static final Scenario OPEN = TestRuns.scenario("open", "Tap \"Groceries\"");
    private static final Scenario PIN =
            TestRuns.scenario("pin", "Tap \"Groceries\"; Tap \"Pin\" => \"Starred\" is shown");

    @TempDir
    private Path folder;

    private Checkout app;
    private final List<String> notes = new ArrayList<>();

    @BeforeEach
    void writeTheApp() {
        app = new Checkout(folder)
                .write(
                        "app/Pins [1].java",
                        "package org.example;\nclass Pins {\n  void pin() {\n    keep(1);\n  }\n  void share() { say(R.string.shared); }\n}")
                .write("app/Pages.java", "package org.example;\nclass Pages {\n  void draw() {\n    paint();\n  }\n}")
                .write("app/res/values/strings.xml", "<resources><string name=\"shared\">Sent off</string></resources>")
                .commit();
    }

    @Test
    void theCodeThatOnlyTheFailingActionRanIsTheFirstSuspectEverywhere() throws IOException {
        RunSummary summary = run(null, null, "org.example.Pins", "pin", 4);
        Finding finding = summary.run().findings().get(0);
        assertThat(finding.suspects())
                .extracting(Suspect::place)
                .containsExactly("app/Pins [1].java:4", "app/Pages.java:4");
        assertThat(finding.suspects().get(0).why())
                .isEqualTo("Run by the failing action, and by none of 4 passing actions.");
        assertThat(summary.json().at("/runs/1/findings/0/suspects/0/line").asInt())
                .isEqualTo(4);
        assertThat(FindingText.of(
                        Workspace.look(folder.resolve("workspace")).findings().get(finding.id())))
                .contains("Suspects:\n  app/Pins [1].java:4");
        assertThat(Files.readString(summary.report())).contains("app/Pins [1].java:4");
        assertThat(summary.run().folder().resolve("summary.md")).content().contains("app/Pins \\[1\\].java:4");
        JsonNode result = Json.parse(Files.readString(summary.run().folder().resolve("findings.sarif")))
                .orElseThrow()
                .at("/runs/0/results/0");
        assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("app/Pins%20%5B1%5D.java");
        assertThat(result.at("/message/text").asText()).contains("[app/Pages.java:4](1)");
        assertThat(result.path("level").asText()).isEqualTo("error");
    }

    @Test
    void aShrunkBuildNeedsItsMappingFile() {
        assertThat(run(null, null, "a.b", "c", 1).run().findings().get(0).suspects())
                .isEmpty();
        assertThat(notes).anyMatch(note -> note.contains("--mapping"));
        app.write("app/mapping.txt", "org.example.Pins -> a.b:\n    1:1:void pin():4:4 -> c\n");
        assertThat(run(null, null, "a.b", "c", 1)
                        .run()
                        .findings()
                        .get(0)
                        .suspects()
                        .get(0)
                        .place())
                .isEqualTo("app/Pins [1].java:4");
    }

    @Test
    void aChangePlaysItsStoriesAndAModelWritesOneForTheRest() {
        run(null, null, "org.example.Pins", "pin", 4);
        app.replace("app/Pins [1].java", "keep(1)", "keep(2)").replace("app/Pins [1].java", "say(", "tell(");
        try (var service = new ScriptedModel();
                Model model = Models.open(service.settings(), new Budget(100_000L, null))) {
            service.answer("newFeatures", asked -> """
                    {"reasoning": "", "newFeatures": [], "title": "Share a note", "steps": [{"text": "Tap Share", "feature": "", "expect": []}]}""");
            var writer = new UnreachedStories(model, () -> ScreenMap.EMPTY, folder.resolve("workspace/stories"));
            RunSummary summary = run("HEAD", writer, "org.example.Pins", "pin", 4);
            assertThat(summary.run().plays()).extracting(Play::scenario).containsExactly(PIN);
            assertThat(new RunOutcome(summary.run()).lines())
                    .contains("  pin: Step 2 runs the changed lines of Pins.pin.");
            assertThat(summary.run().findings().get(0).suspects().get(0).why())
                    .startsWith("Pins.pin changed since HEAD.");
            assertThat(summary.json().at("/unreached/0/name").asText()).isEqualTo("Pins.share");
            assertThat(Path.of(summary.json().at("/unreached/0/story").asText()))
                    .content()
                    .contains("Tap Share");
            assertThat(service.asked().get(0).text())
                    .contains("tell(R.string.shared)")
                    .doesNotContain("Sent off");
            assertThat(summary.run().spend().calls()).isEqualTo(1);
            service.answer("newFeatures", asked -> "401");
            assertThat(TestRuns.notes(
                            run("HEAD", writer, "org.example.Pins", "pin", 4).run()))
                    .anyMatch(note -> note.startsWith("No story was written"));
        }
    }

    @Test
    void onAPhoneTheLayoutLeadsToItsFragmentAndTheControlToItsHandler() {
        app.write("app/res/layout/note.xml", "<Button android:id=\"@+id/pin\"/>")
                .write(
                        "app/NotePage.kt",
                        "package org.example\nclass NotePage : Fragment(R.layout.note) {\n  fun bind() {\n    binding.pin.onClick { }\n  }\n}")
                .commit()
                .git("checkout", "--orphan", "fresh")
                .commit();
        List<Suspect> suspects =
                run(null, null, new NotesApp()).run().findings().get(0).suspects();
        assertThat(suspects)
                .extracting(Suspect::place)
                .containsExactly("app/NotePage.kt:4", "app/res/layout/note.xml:1");
        assertThat(suspects.get(0).why())
                .contains("Names the control of the failing action", "shows note.xml, which NotePage.kt uses");
    }

    @Test
    void aPhonesLinksAreOutOfDateOnceAFileThatTheyShowedIsAnother() {
        app.write("app/res/layout/note.xml", "<Button android:id=\"@+id/pin\"/>")
                .write("app/About.java", "package org.example; class About { void show() { say(1); } }")
                .write("app/AndroidManifest.xml", "<application><activity android:name=\".About\"/></application>")
                .commit();
        run(null, null, new NotesApp());
        app.replace("app/About.java", "say(1)", "say(2)");
        assertThat(run("HEAD", null, new NotesApp()).run().plays()).isEmpty();

        app.replace("app/res/layout/note.xml", "Button", "ImageButton").commit();
        app.replace("app/About.java", "say(2)", "say(3)");
        RunSummary summary = run("HEAD", null, new NotesApp());

        assertThat(summary.run().selection().orElseThrow().stories())
                .hasSize(2)
                .allMatch(
                        story -> story.chosen() && story.why().contains("another version of app/res/layout/note.xml"));
    }

    @Test
    void whatFollowsACrashIsTheCodeOfNoStep() {
        Device device = new NotesApp(Fault.PIN_CRASHES) {
            private String ran = "start";

            @Override
            public void perform(Action action) {
                ran = action.kind().word();
                super.perform(action);
            }

            @Override
            public Observation observe() {
                Observation seen = super.observe();
                List<MethodRun> code = List.of(new MethodRun("org.example.Pages", ran, "", List.of(4)));
                return new Observation(seen.screen(), seen.between(), seen.events(), seen.stable(), code);
            }
        };
        Run run = TestRuns.run(
                TestRuns.on(folder.resolve("workspace"), device),
                "Tap \"Groceries\"; Tap \"Pin\"; Tap \"Add note\"; Restart the app");

        List<StepLinks> steps = PlayLinks.of(run, run.plays().get(0), R8Mapping.NONE)
                .story(null)
                .steps();

        assertThat(steps)
                .extracting(step -> step.label() + ": "
                        + step.methods().stream().map(MethodRun::method).toList())
                .containsExactly(
                        "The app's start: [start, restart]",
                        "Step 1: [tap]",
                        "Step 2: [tap, pin]",
                        "Step 3: [tap]",
                        "Step 4: [restart]");
        assertThat(steps.get(2).activities()).containsExactly("org.example.notes.NoteActivity");
        assertThat(steps).flatExtracting(StepLinks::activities).allMatch(name -> name.startsWith("org.example.notes."));
    }

    @Test
    void aMethodThatTakesAnotherWayThanOnTheBaselineComesFirst() {
        Path firstRun = folder.resolve("workspace/runs/0001");
        Device device = new NotesApp() {
            @Override
            public Observation observe() {
                Observation seen = super.observe();
                return new Observation(
                        seen.screen(),
                        seen.between(),
                        seen.events(),
                        seen.stable(),
                        List.of(
                                new MethodRun("org.example.Pages", "draw", "", List.of(3, 4)),
                                new MethodRun("org.example.Pins", "pin", "", List.of(3, 4))));
            }

            @Override
            public void close() {
                // Pages.draw has only moved, and Pins.pin went on to another line.
                CodeLog.ofBaseline(firstRun, 1)
                        .add(
                                2,
                                List.of(
                                        new MethodRun("org.example.Pages", "draw", "", List.of(13, 14)),
                                        new MethodRun("org.example.Pins", "pin", "", List.of(3, 4, 5))));
            }
        };
        List<Suspect> suspects = run(null, null, device).run().findings().get(0).suspects();
        assertThat(suspects.get(0).sentence())
                .startsWith("app/Pins [1].java:4: Takes another way than on the baseline in the failing action.");
        assertThat(suspects.get(1).why()).doesNotContain("baseline");
    }

    /** Every action draws a page, and the second after a start runs that method too. */
    private RunSummary run(
            @Nullable String ref, @Nullable UnreachedStories writer, String type, String method, int line) {
        Device device = new NotesApp() {
            private int actions;

            @Override
            public void reset(boolean wipe) {
                actions = 0;
                super.reset(wipe);
            }

            @Override
            public void perform(Action action) {
                actions++;
                super.perform(action);
            }

            @Override
            public Observation observe() {
                Observation seen = super.observe();
                List<MethodRun> code = List.of(
                        new MethodRun("org.example.Pages", "draw", "", List.of(4)),
                        new MethodRun(type, method, "", List.of(line)));
                return new Observation(
                        seen.screen(),
                        seen.between(),
                        seen.events(),
                        seen.stable(),
                        code.subList(0, actions == 2 ? 2 : 1));
            }
        };
        return run(ref, writer, device);
    }

    private RunSummary run(@Nullable String ref, @Nullable UnreachedStories writer, Device device) {
        Path workspace = folder.resolve("workspace");
        var source = new AppSource(new SourceSettings(folder.resolve("app"), "", null, ref, null), notes::add);
        return new LinkedRun(workspace, source, writer, notes::add)
                .run(List.of(OPEN, PIN), List.of(), new Showrunner(TestRuns.on(workspace, device))::run);
    }
}
