package showrunner.agents;

import java.io.File;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.dialogue.AnswerCache;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.revisit.Rejudging;
import showrunner.agents.revisit.Replay;
import showrunner.agents.suite.AppBuild;
import showrunner.agents.suite.BadRunException;
import showrunner.agents.suite.DeviceSlot;
import showrunner.agents.suite.PlayMemory;
import showrunner.agents.suite.Resumption;
import showrunner.agents.suite.Suite;
import showrunner.controls.navigation.MapRecorder;
import showrunner.controls.navigation.Navigator;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.Gate;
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
    /** Stops what was kept open. */
    public interface KeptOpen extends AutoCloseable {
        @Override
        void close();
    }

    private final Options options;
    private @Nullable RunResources kept;

    public Showrunner(Options options) {
        this.options = options;
    }

    /** Keeps the devices, the models and the graph running from one call to the next. Make one call at a time. */
    public KeptOpen keepOpen() {
        var resources = new RunResources(options);
        kept = resources;
        return () -> {
            kept = null;
            resources.close();
        };
    }

    /** The graph of the runs within {@link #keepOpen}, opened now if need be; empty if they have none. */
    public Optional<KnowledgeGraph> keptGraph() {
        RunResources resources = Objects.requireNonNull(kept, "nothing is kept open");
        resources.openGraph(Workspace.open(options.workspace));
        return Optional.ofNullable(resources.graph());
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
        return produce(command, openRun -> play(openRun, scenarios, diversions));
    }

    /** Goes on with a run that was cut short: plays those of the scenarios that it lacks, or that were edited since.
     * On another build than that run's, it plays them all as a new run. */
    public RunSummary resume(String run, List<Scenario> scenarios, Function<Scenario, Diversion> diversions) {
        Run earlier = Run.read(Workspace.look(options.workspace).run(run));
        var resumption = new Resumption(earlier, scenarios);
        return produce(
                "run",
                resumption,
                true,
                open -> play(open, resumption.remaining(open.runContext().journal()), diversions));
    }

    /** Plays a finding's actions again with no model, and notes it as fixed if it is gone. */
    public Replay.Result replay(String findingId) {
        var replay = new Replay(Workspace.look(options.workspace).findings().get(findingId));
        Replay.Result result = replay.result(produce("replay", openRun -> replay.play(openRun.firstDevice())));
        if (result.outcome() == BugReplay.Outcome.GONE) {
            Workspace.look(options.workspace)
                    .findings()
                    .markFixed(result.finding().id());
        }
        return result;
    }

    /** Runs the Detector alone over the journal of an earlier run, as a new run. It needs no device. */
    public RunSummary rejudge(String run) {
        Run earlier = Run.read(Workspace.look(options.workspace).run(run));
        options.app = earlier.start().map(Event.RunStarted::app).orElse("");
        return produceWithoutDevice("rejudge", openRun -> new Rejudging(earlier, openRun.runContext()).judge());
    }

    /** A run that the given code drives. */
    public RunSummary produce(String command, Consumer<OpenRun> work) {
        return produce(command, null, true, work);
    }

    /** As {@link #produce}, but with no device. */
    public RunSummary produceWithoutDevice(String command, Consumer<OpenRun> work) {
        return produce(command, null, false, work);
    }

    private RunSummary produce(
            String command, @Nullable Resumption resumption, boolean onDevice, Consumer<OpenRun> work) {
        if (onDevice && options.devices.isEmpty()) {
            throw new BadRunException("There is no device to play on.");
        }

        try (RunResources own = kept == null ? new RunResources(options) : null) {
            RunResources resources = Objects.requireNonNull(own == null ? kept : own);
            resources.openModels();
            Workspace workspace = Workspace.open(options.workspace);
            workspace.verdicts().ledger().problems().forEach(options.notes);
            if (onDevice) {
                resources.openDevices();
            }
            resources.openGraph(workspace);
            List<DeviceSlot> slots = resources.slots();
            String build =
                    slots.isEmpty() ? "" : AppBuild.of(options.app, slots.get(0).info());
            Run continued = resumption == null
                    ? null
                    : resumption.continuedOn(build, options.notes).orElse(null);
            Journal journal = continued == null ? workspace.newRun() : workspace.resume(continued.folder());
            AgentResources shared = resources.resources();
            Navigator navigator = Navigator.of(resources.map());
            var answers = new AnswerCache(
                    options.cache ? workspace.cache().resolve("answers") : null,
                    shared.label(),
                    new File(options.app).isFile()
                                    && slots.stream()
                                            .allMatch(slot -> slot.info().disposable())
                            ? build
                            : "",
                    InstantSource.system());
            var runContext = new RunContext(
                    journal,
                    workspace,
                    shared,
                    options.settings(),
                    navigator,
                    new AgentChoice(options, shared, navigator, journal, answers),
                    continued == null ? 0 : Resumption.nextPlay(continued));
            // Nothing tells when an agent of the user's own has changed.
            boolean remembers = options.cache && options.planner == null && options.player == null;
            var memory = new PlayMemory(
                    remembers ? workspace.cache().resolve("plays") : null,
                    resources.label(Agent.PLANNER, Agent.PLAYER));
            return perform(
                    command, build, new OpenRun(runContext, slots, resources.graph(), resources.map(), memory), work);
        }
    }

    private RunSummary perform(String command, String build, OpenRun openRun, Consumer<OpenRun> work) {
        RunContext runContext = openRun.runContext();
        Journal journal = runContext.journal();
        var mapRecorder = new MapRecorder(journal, openRun.graph(), options.notes);
        runContext.watch(mapRecorder::record);
        Optional.ofNullable(openRun.graph()).ifPresent(graph -> runContext.watch(acted -> graph.expectQuestions()));
        journal.listen(options.listener);
        try (journal) {
            journal.append(new Event.RunStarted(
                    command,
                    Instant.now(),
                    options.seed,
                    runContext.resources().label(),
                    options.app,
                    options.gate.failOn() == Gate.FailOn.NEW));
            journal.append(new Event.BuildSeen(build));
            work.accept(openRun);
            if (!runContext.stopped()) {
                mapRecorder.store();
                warnOfUnmatched(openRun);
                journal.append(new Event.RunEnded(Instant.now()));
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
        return RunReports.write(journal.folder());
    }

    private void reportAfter(RuntimeException failure, Journal journal) {
        try {
            RunSummary summary = RunReports.write(journal.folder());
            options.notes.accept("The report so far: " + summary.report());
        } catch (RuntimeException e) {
            failure.addSuppressed(e);
        }
    }

    private static void play(OpenRun openRun, List<Scenario> scenarios, Function<Scenario, Diversion> diversions) {
        new Suite(openRun.runContext(), openRun.memory(), diversions).play(scenarios, openRun.slots());
    }

    private static void warnOfUnmatched(OpenRun openRun) {
        RunContext runContext = openRun.runContext();
        for (String entry : openRun.slots().isEmpty()
                ? List.<String>of()
                : runContext.settings().avoid().unmatched()) {
            String text = "\"avoid: " + entry + "\" matched no control on any screen of this run. Is it misspelt?";
            runContext.journal().append(new Event.Noted(Event.NONE, Level.WARNING, text));
        }
    }
}
