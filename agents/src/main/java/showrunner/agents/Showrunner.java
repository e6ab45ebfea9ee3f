package showrunner.agents;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.revisit.Rejudging;
import showrunner.agents.revisit.Replay;
import showrunner.agents.suite.BadRunException;
import showrunner.agents.suite.DeviceSlot;
import showrunner.agents.suite.PlayMemory;
import showrunner.agents.suite.Resumption;
import showrunner.agents.suite.Suite;
import showrunner.controls.navigation.Navigator;
import showrunner.reports.RunReports;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;

/**
 * The Java entry point. Each call is one run: it starts what it needs, writes a journal and the reports, and stops
 * what it started. Interrupting the calling thread ends the run early and keeps what it has.
 */
public final class Showrunner {
    private final Options options;

    public Showrunner(Options options) {
        this.options = options;
    }

    /** Plays the scenarios as they are written. */
    public RunSummary run(List<Scenario> scenarios) {
        return run("run", scenarios, scenario -> Diversion.NONE);
    }

    /**
     * @param command what the journal calls the run
     * @param diversions gives what happens between the steps, anew for each play
     */
    public RunSummary run(String command, List<Scenario> scenarios, Function<Scenario, Diversion> diversions) {
        return produce(command, show -> play(show, scenarios, diversions));
    }

    /** Goes on with a run that was cut short: plays those of the scenarios that it lacks, or that were edited since. */
    public RunSummary resume(String run, List<Scenario> scenarios, Function<Scenario, Diversion> diversions) {
        Run earlier = Run.read(Workspace.look(options.workspace).run(run));
        var resumption = new Resumption(earlier, scenarios);
        earlier.start()
                .map(Event.RunStarted::app)
                .filter(app -> !app.equals(options.app))
                .ifPresent(app -> options.notes.accept("The run " + earlier.name() + " began on " + app
                        + " and goes on with " + options.app + ", so its report may mix two builds."));
        return produce("run", earlier, true, show -> {
            play(show, resumption.remaining(show.runContext().journal()), diversions);
        });
    }

    /** Plays a finding's actions again with no model, and notes it as fixed if it is gone. */
    public Replay.Result replay(String findingId) {
        var replay = new Replay(Workspace.look(options.workspace).findings().get(findingId));
        return replay.result(produce("replay", show -> replay.play(show.deviceSession())));
    }

    /** Runs the Detector alone over the journal of an earlier run, as a new run. It needs no device. */
    public RunSummary rejudge(String run) {
        Run earlier = Run.read(Workspace.look(options.workspace).run(run));
        options.app = earlier.start().map(Event.RunStarted::app).orElse("");
        return produceWithoutDevice("rejudge", show -> new Rejudging(earlier, show.runContext()).judge());
    }

    /** A run that the given code drives. */
    public RunSummary produce(String command, Consumer<OpenRun> work) {
        return produce(command, null, true, work);
    }

    /** As {@link #produce}, but the show has no seats. */
    public RunSummary produceWithoutDevice(String command, Consumer<OpenRun> work) {
        return produce(command, null, false, work);
    }

    private RunSummary produce(String command, @Nullable Run continued, boolean onDevice, Consumer<OpenRun> work) {
        if (onDevice && options.devices.isEmpty()) {
            throw new BadRunException("There is no device to play on.");
        }

        try (var resources = new RunResources(options)) {
            resources.openModels();
            Workspace workspace = Workspace.open(options.workspace);
            workspace.verdicts().ledger().problems().forEach(options.notes);
            if (onDevice) {
                resources.openDevices();
            }
            resources.openGraph(workspace);
            List<DeviceSlot> slots = resources.slots();
            Journal journal = continued == null ? workspace.newRun() : workspace.resume(continued.folder());
            var runContext = new RunContext(
                    journal,
                    workspace,
                    resources.resources(),
                    options.settings(),
                    Navigator.of(resources.map()),
                    InstantSource.system(),
                    continued == null ? 0 : Resumption.nextPlay(continued));
            Path plays = options.cache ? workspace.cache().resolve("plays") : null;
            var memory = new PlayMemory(plays, resources.label(Agent.PLANNER, Agent.PLAYER));
            return perform(command, new OpenRun(runContext, slots, resources.graph(), resources.map(), memory), work);
        }
    }

    private RunSummary perform(String command, OpenRun show, Consumer<OpenRun> work) {
        RunContext runContext = show.runContext();
        Journal journal = runContext.journal();
        var mapRecorder = new MapRecorder(journal, show.graph(), options.notes);
        runContext.watch(mapRecorder::record);
        journal.listen(options.listener);
        try (journal) {
            journal.append(new Event.RunStarted(
                    command,
                    runContext.clock().instant(),
                    options.seed,
                    runContext.resources().label(),
                    options.app));
            work.accept(show);
            if (!runContext.stopped()) {
                mapRecorder.store();
                warnOfUnmatched(show);
                journal.append(new Event.RunEnded(runContext.clock().instant()));
            }
        } catch (RuntimeException e) {
            // An interrupt can surface as almost any failure.
            if (!runContext.stopped()) {
                reportAfter(e, journal);
                throw e;
            }
        }
        // Closing the devices and writing the reports need a thread that is not interrupted.
        Thread.interrupted();
        return RunReports.write(journal.folder(), options.gate);
    }

    private void reportAfter(RuntimeException failure, Journal journal) {
        try {
            RunSummary summary = RunReports.write(journal.folder(), options.gate);
            options.notes.accept("The report so far: " + summary.report());
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        }
    }

    private static void play(OpenRun show, List<Scenario> scenarios, Function<Scenario, Diversion> diversions) {
        new Suite(show.runContext(), show.memory(), diversions).play(scenarios, show.slots());
    }

    private static void warnOfUnmatched(OpenRun show) {
        RunContext runContext = show.runContext();
        for (String entry : show.slots().isEmpty()
                ? List.<String>of()
                : runContext.settings().avoid().unmatched()) {
            String text = "\"avoid: " + entry + "\" matched no control on any screen of this run. Is it misspelt?";
            runContext.journal().append(new Event.Noted(Event.NONE, Level.WARNING, text));
        }
    }
}
