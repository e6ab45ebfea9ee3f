package showrunner.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.Screen;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.Models;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.storage.Disk;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;
import showrunner.trace.fake.Sketch;

class BaselineRunTest {
    private static final Scenario PIN = TestRuns.scenario("pin", "Tap \"Groceries\"; Tap \"Pin\"");
    private static final Scenario ADD = TestRuns.scenario(
            "add", "Tap \"Add note\"; Type \"Milk\" into \"Title\"; Tap \"Save\"; Tap \"Milk\"; Press back");
    private static final Scenario WAIT = TestRuns.scenario("wait", "Wait 1 second");
    private static final Gate NEW_ONLY = new Gate(Gate.FailOn.NEW, 0);

    @TempDir
    private Path workspace;

    @Test
    void aCrashIsNewOnlyIfTheBaselineLacksIt() {
        RunSummary fresh = compare(NotesApp::new, () -> new NotesApp(Fault.PIN_CRASHES), null, PIN);
        assertThat(fresh.json().at("/runs/0/findings/0/baseline").asText()).isEqualTo("new");
        assertThat(fresh.json().at("/runs/0/differences/0/before").toString()).contains("Pinned");
        assertThat(NEW_ONLY.exitCode(fresh)).isEqualTo(1);

        RunSummary old =
                compare(() -> new NotesApp(Fault.PIN_CRASHES), () -> new NotesApp(Fault.PIN_CRASHES), null, PIN);
        assertThat(old.json().at("/runs/0/findings/0/baseline").asText()).isEqualTo("already-there");
        assertThat(differences(old)).isEmpty();
        assertThat(NEW_ONLY.exitCode(old)).isZero();
        assertThat(Gate.DEFAULT.exitCode(old)).isEqualTo(1);
    }

    @Test
    void aFindingBeyondWhereTheBaselineStoppedIsNotCalledNew() {
        RunSummary summary =
                compare(() -> new NotesApp(Fault.LOCKED), () -> new NotesApp(Fault.PIN_CRASHES), null, PIN);

        assertThat(summary.json().at("/runs/0/findings/0/baseline").asText()).isEqualTo("unknown");
        assertThat(differences(summary).get(0).before()).contains("\"Locked\"");
        assertThat(differences(summary).get(1).before()).contains("The step could not be played");
        assertThat(NEW_ONLY.exitCode(summary)).isEqualTo(1);
    }

    @Test
    void theBaselinesBugsStayOutOfTheWorkspace() {
        RunSummary summary = compare(() -> new NotesApp(Fault.PIN_CRASHES), NotesApp::new, null, PIN);

        assertThat(differences(summary)).hasSize(1);
        assertThat(Workspace.look(workspace).findings().all()).isEmpty();
        assertThat(Workspace.look(workspace).runs()).hasSize(1);
        assertThat(Disk.list(workspace.resolve("cache")))
                .noneMatch(path -> path.toString().contains("baseline-"));
    }

    @Test
    void aDifferenceIsShownOnceAtItsFirstStepInEveryReport() throws IOException {
        RunSummary summary = compare(NotesApp::new, () -> new NotesApp(Fault.COUNT_IS_WRONG), null, ADD);

        assertThat(differences(summary)).singleElement().satisfies(difference -> {
            assertThat(difference.step()).isEqualTo(2);
            assertThat(difference.before()).containsExactly("\"3 notes\"");
            assertThat(difference.after()).containsExactly("\"2 notes\"");
        });
        assertThat(Path.of(summary.json()
                        .at("/runs/0/differences/0/screenshotBefore")
                        .asText()))
                .exists();
        assertThat(Files.readString(summary.report())).contains("Only on the baseline", "3 notes", "This build");
        assertThat(Files.readString(summary.run().folder().resolve("summary.md")))
                .contains("| \"3 notes\" | \"2 notes\" |");
        assertThat(new RunOutcome(summary.run()).lines()).contains("Against old.apk: 1 difference.");
    }

    @Test
    void aFirstScreenThatTheFirstStepLeavesIsComparedToo() {
        Function<String, Supplier<Device>> greeting = words -> () -> new NotesApp() {
            private boolean greeted;

            @Override
            public void perform(Action action) {
                greeted = true;
            }

            @Override
            public Screen capture() {
                return greeted
                        ? Sketch.page("Notes").screen()
                        : Sketch.page("Welcome")
                                .text("about", words)
                                .button("OK", () -> {})
                                .screen();
            }
        };

        RunSummary summary = compare(
                greeting.apply("Hello"), greeting.apply("Goodbye"), null, TestRuns.scenario("greet", "Tap \"OK\""));

        assertThat(new RunOutcome(summary.run()).lines())
                .containsSequence(
                        "  greet, step 0: The app starts", "    before: \"Hello\"", "    now:    \"Goodbye\"");
    }

    @Test
    void clocksCountersRandomWordsAndMovedButtonsAreNoDifference() {
        var starts = new AtomicInteger();
        Supplier<Device> restless = () -> {
            int start = starts.incrementAndGet();
            String time = LocalTime.now(ZoneOffset.UTC)
                    .minusMinutes(start == 1 ? 5 : 1)
                    .toString()
                    .substring(0, 5);
            return new NotesApp() {
                @Override
                public Screen capture() {
                    return Sketch.page("Status")
                            .text("clock", "Synced at " + time)
                            .text("left", start + " s left")
                            .text("tip", "Tip " + (char) ('A' + start))
                            .button("Refresh", () -> {})
                            .screen();
                }
            };
        };
        RunSummary summary = compare(restless, restless, null, WAIT);

        assertThat(summary.run().plays().get(0).status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(starts).hasValue(3);
        assertThat(differences(summary)).isEmpty();
        assertThat(differences(compare(NotesApp::new, () -> new NotesApp(Fault.BUTTONS_MOVED), null, ADD)))
                .isEmpty();
    }

    @Test
    void theTimeThatAStoryWaitedIsNoDifference() {
        Instant now = Instant.now();
        Function<Duration, Supplier<Device>> ringing = after -> () -> showing(
                true,
                page -> page.text(
                        "rang",
                        DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                                .format(now.plus(after).atZone(ZoneOffset.UTC))));

        RunSummary summary = compare(
                ringing.apply(Duration.ofMinutes(118)),
                ringing.apply(Duration.ofMinutes(119)),
                null,
                TestRuns.scenario("wait", "Wait 120 minutes"));

        assertThat(summary.run().plays().get(0).status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(differences(summary)).isEmpty();
    }

    @Test
    void aFixedTimeThatOnlyOnePlayLivedToSeeIsNoDifference() {
        String due = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT)
                .format(Instant.now().plus(Duration.ofMinutes(119)).atZone(ZoneOffset.UTC));

        RunSummary summary = compare(
                () -> showing(true, page -> page.text("due", due)),
                () -> showing(true, page -> page.text("due", due).button("Snooze", () -> {})),
                null,
                TestRuns.scenario("snooze", "Tap \"Snooze\"; Wait 120 minutes"));

        assertThat(summary.run().plays().get(0).status()).isEqualTo(RunStatus.COMPLETED);
        assertThat(differences(summary)).flatExtracting(Difference::after).containsExactly("\"Snooze\"");
    }

    @Test
    void aBaselinePlayThatWasTheOddOneOutHidesNoRealDifferenceAndIsNone() {
        var starts = new AtomicInteger();
        Function<String, Supplier<Device>> build = total -> () -> {
            boolean odd = starts.incrementAndGet() == 1;
            return showing(
                    true,
                    page -> page.text("state", odd ? "Syncing" : "Synced")
                            .text("total", total)
                            .list(odd ? List.of("Tea", "Milk") : List.of("Milk", "Tea"), row -> {}));
        };

        assertThat(differences(compare(build.apply("Two items"), build.apply("Two items"), null, WAIT)))
                .isEmpty();

        starts.set(0);
        assertThat(differences(compare(build.apply("Two items"), build.apply("No items"), null, WAIT)))
                .singleElement()
                .satisfies(difference -> {
                    assertThat(difference.before()).containsExactly("\"Two items\"");
                    assertThat(difference.after()).containsExactly("\"No items\"");
                });
    }

    @Test
    void anOddPlayThatHasTheSameWordsInAnotherViewOrOneMoreCounterLeavesNoDifference() {
        var starts = new AtomicInteger();
        Supplier<Device> build = () -> showing(
                true,
                starts.incrementAndGet() == 1
                        ? page -> page.text("heading", "Guests")
                                .text("action", "Add a guest")
                                .list(List.of("Seat 1", "Seat 2"), row -> {})
                        : page -> page.text("heading", "Add a guest").list(List.of("Seat 3"), row -> {}));

        assertThat(differences(compare(build, build, null, WAIT))).isEmpty();
    }

    @Test
    void aPhoneIsNotTakenBackToTheBaseline() {
        List<String> installed = new ArrayList<>();
        Function<String, Supplier<Device>> build = name -> () -> {
            installed.add(name);
            String tip = "Tip " + (char) ('A' + installed.size());
            return showing(false, page -> page.text("build", name).text("tip", tip));
        };

        RunSummary summary = compare(build.apply("Old"), build.apply("New"), null, WAIT);

        assertThat(installed).containsExactly("Old", "New", "New");
        assertThat(differences(summary))
                .singleElement()
                .satisfies(difference -> assertThat(difference.after()).containsExactly("\"New\""));
    }

    @Test
    void aModelJudgesEachDifferenceAndItsFailureLosesNone() {
        try (var service = new ScriptedModel();
                Model model = Models.open(service.settings(), new Budget(100_000L, null))) {
            var judge = new IntentJudge(model, "Rename the Save button");
            // The scripted model takes a question that it does not know for the sceptic's.
            service.answer(
                    "sceptic", asked -> "{\"reason\": \"The count is not mentioned.\", \"ruling\": \"UNINTENDED\"}");
            RunSummary judged = compare(NotesApp::new, () -> new NotesApp(Fault.COUNT_IS_WRONG), judge, ADD);

            assertThat(judged.json().at("/runs/0/differences/0/intent").asText())
                    .isEqualTo("unintended");
            assertThat(service.asked().get(0).text()).contains("Rename the Save button", "3 notes");
            assertThat(service.asked().get(0).images()).hasSize(2);
            assertThat(judged.run().spend().calls()).isEqualTo(1);

            service.answer("sceptic", asked -> "401");
            RunSummary refused = compare(NotesApp::new, () -> new NotesApp(Fault.COUNT_IS_WRONG), judge, ADD);
            assertThat(differences(refused).get(0).intent()).isEqualTo(Difference.Intent.UNJUDGED);
        }
    }

    private RunSummary compare(
            Supplier<Device> old, Supplier<Device> current, @Nullable IntentJudge judge, Scenario story) {
        BaselineRun.Aside on = (folder, app) -> TestRuns.on(folder).device(app, app.equals("old.apk") ? old : current);
        return new BaselineRun(on.options(workspace, "new.apk"), "new.apk", "old.apk", on, note -> {})
                .run(List.of(story), Gate.DEFAULT, judge);
    }

    private static Device showing(boolean disposable, UnaryOperator<Sketch> content) {
        return new NotesApp() {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("fake", Sketch.APP, "1.0", disposable);
            }

            @Override
            public Screen capture() {
                return content.apply(Sketch.page("Status")).screen();
            }
        };
    }

    private static List<Difference> differences(RunSummary summary) {
        return summary.run().plays().get(0).differences();
    }
}
