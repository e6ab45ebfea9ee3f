package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.suite.BadRunException;
import showrunner.agents.suite.Shard;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.device.Observation;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.fake.Sketch;

class SuiteTest {
    private static final List<Scenario> THREE = List.of(
            TestRuns.scenario("a", "Open \"Groceries\"; Tap Pin"),
            TestRuns.scenario("b", "Open Settings; Turn on Sounds"),
            TestRuns.scenario("c", "Tap \"Add note\""));

    @TempDir
    Path workspace;

    @Test
    void devicesPlaySideBySideIntoOneReport() {
        var bothPlaying = new CountDownLatch(2);
        NotesApp[] apps = {waitingFor(bothPlaying), waitingFor(bothPlaying)};

        Run run = new Showrunner(TestRuns.on(workspace, apps)).run(THREE).run();

        assertThat(TestRuns.statuses(run)).hasSize(3).containsOnly(RunStatus.COMPLETED);
        assertThat(apps).allMatch(app -> app.closed && !app.performed.isEmpty());
    }

    @Test
    void aDeviceThatDiesHandsItsScenarioToAnother() {
        var died = new CountDownLatch(2);
        var dying = new NotesApp() {
            @Override
            public void perform(Action action) {
                died.countDown();
                throw new DeviceException("the cable fell out");
            }
        };

        Run run = new Showrunner(TestRuns.on(workspace, waitingFor(died)).device(Sketch.APP, once(dying)))
                .run(THREE)
                .run();

        assertThat(run.events(Event.Abandoned.class)).hasSize(1);
        assertThat(TestRuns.statuses(run)).hasSize(3).containsOnly(RunStatus.COMPLETED);
        assertThat(run.findings()).isEmpty();
    }

    @Test
    void whenTheLastDeviceDiesTheRestAreSkippedAndNothingIsBlamedOnTheApp() {
        var dying = new NotesApp() {
            @Override
            public Observation observe() {
                throw new DeviceException("the cable fell out");
            }
        };

        RunSummary summary = new Showrunner(TestRuns.on(workspace).device(Sketch.APP, once(dying))).run(THREE);

        assertThat(TestRuns.statuses(summary.run()))
                .containsExactly(RunStatus.ERROR, RunStatus.SKIPPED, RunStatus.SKIPPED);
        assertThat(summary.run().findings()).isEmpty();
        assertThat(Gate.DEFAULT.exitCode(summary)).isEqualTo(3);
    }

    @Test
    void resumingPassesNoBuildOnAnothersResults(@TempDir Path builds) throws IOException {
        Path apk = Files.writeString(builds.resolve("app.apk"), "first build");
        List<Scenario> pin = List.of(TestRuns.scenario("pin", "Open \"Groceries\"; Tap \"Pin\""));
        new Showrunner(TestRuns.on(workspace).device(apk.toString(), NotesApp::new)).run(pin);
        Files.writeString(apk, "second build");
        List<Scenario> more = List.of(pin.get(0), TestRuns.scenario("settings", "Open Settings"));

        Run run = new Showrunner(TestRuns.on(workspace).device(apk.toString(), () -> new NotesApp(Fault.PIN_CRASHES)))
                .resume("latest", more, scenario -> Diversion.NONE)
                .run();

        assertThat(run.name()).isEqualTo("0002");
        assertThat(run.findings()).hasSize(1);
    }

    @Test
    void aFinishedRunIsNoReasonToPlayNothing() {
        List<Scenario> pin = List.of(TestRuns.scenario("pin", "Open \"Groceries\"; Tap \"Pin\""));
        new Showrunner(TestRuns.on(workspace, new NotesApp())).run(pin);

        Run run = new Showrunner(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)))
                .resume("latest", pin, scenario -> Diversion.NONE)
                .run();

        assertThat(run.findings()).hasSize(1);
    }

    @Test
    void anInterruptedRunKeepsItsReportAndResumesWithWhatIsLeftOrEdited() {
        Thread caller = Thread.currentThread();
        var app = new NotesApp(Fault.PIN_CRASHES) {
            @Override
            public void perform(Action action) {
                super.perform(action);
                if (capture().activity().endsWith("EditorActivity")) {
                    caller.interrupt();
                    await(new CountDownLatch(1));
                }
            }
        };
        RunSummary cut = new Showrunner(TestRuns.on(workspace, app)).run(THREE);
        assertThat(cut.run().ended()).isFalse();
        assertThat(cut.run().findings()).hasSize(1);
        assertThat(cut.report()).exists();
        assertThat(app.closed).isTrue();

        List<Scenario> edited = List.of(THREE.get(0), TestRuns.scenario("b", "Open Settings"), THREE.get(2));
        var again = new NotesApp();
        Run resumed = new Showrunner(TestRuns.on(workspace, again))
                .resume("latest", edited, scenario -> Diversion.NONE)
                .run();

        assertThat(resumed.name()).isEqualTo(cut.run().name());
        assertThat(resumed.ended()).isTrue();
        assertThat(again.resets).hasSize(2);
        assertThat(TestRuns.statuses(resumed)).hasSize(3).containsOnly(RunStatus.COMPLETED);
        assertThat(resumed.events(Event.Abandoned.class))
                .map(Event.Abandoned::reason)
                .contains("b.md was edited since it was played.");
        assertThat(resumed.findings()).hasSize(1);
    }

    @Test
    void twoCommandsAtOnceOnOneWorkspaceMakeTwoRunsAndOneFinding() {
        var bothPlaying = new CountDownLatch(2);
        Supplier<Run> command = () -> new Showrunner(TestRuns.on(workspace, waitingFor(bothPlaying, Fault.PIN_CRASHES)))
                .run(THREE)
                .run();

        CompletableFuture<Run> other = CompletableFuture.supplyAsync(command);
        List<Run> runs = List.of(command.get(), other.join());

        assertThat(runs)
                .allMatch(run -> run.ended() && run.findings().size() == 1)
                .map(Run::name)
                .containsExactlyInAnyOrder("0001", "0002");
        assertThat(Workspace.look(workspace).findings().all()).hasSize(1);
    }

    @Test
    void shardsShareOutASuiteWhateverItsOrder() {
        List<Scenario> reversed = List.of(THREE.get(2), THREE.get(1), THREE.get(0));

        assertThat(Stream.concat(Shard.parse("1/2").pick(THREE).stream(), Shard.parse("2/2").pick(reversed).stream()))
                .containsExactlyInAnyOrderElementsOf(THREE);
        assertThatThrownBy(() -> Shard.parse("3/2")).isInstanceOf(BadRunException.class);
    }

    private static NotesApp waitingFor(CountDownLatch others, Fault... faults) {
        return new NotesApp(faults) {
            @Override
            public void perform(Action action) {
                others.countDown();
                await(others);
                super.perform(action);
            }
        };
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(5, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DeviceException("interrupted");
        }
    }

    private static Supplier<Device> once(Device device) {
        var opened = new AtomicBoolean();
        return () -> {
            if (opened.getAndSet(true)) {
                throw new DeviceException("it is gone");
            }
            return device;
        };
    }
}
