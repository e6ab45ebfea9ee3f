package showrunner.agents.orchestrator;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import showrunner.agents.confirm.FindingWriter;
import showrunner.agents.detector.Detection;
import showrunner.agents.detector.Detector;
import showrunner.checks.Check;
import showrunner.checks.Checks;
import showrunner.controls.navigation.Navigator;
import showrunner.device.DeviceInfo;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Journal;
import showrunner.scenarios.Scenario;
import showrunner.trace.Trace;

/** What all the plays of one command share, whichever device they are on. */
public final class RunContext {
    private final Journal journal;
    private final Workspace workspace;
    private final AgentResources resources;
    private final RunSettings settings;
    private final Navigator navigator;
    private final Agents.Factory agents;
    private final AtomicInteger plays;
    private final Set<String> shrunk = ConcurrentHashMap.newKeySet();
    private final List<Consumer<Trace>> watchers = new CopyOnWriteArrayList<>();
    private volatile boolean stopped;

    /** @param firstPlay the number for the first play; above 0 when a journal is continued */
    public RunContext(
            Journal journal,
            Workspace workspace,
            AgentResources resources,
            RunSettings settings,
            Navigator navigator,
            Agents.Factory agents,
            int firstPlay) {
        this.journal = journal;
        this.workspace = workspace;
        this.resources = resources;
        this.settings = settings;
        this.navigator = navigator;
        this.agents = agents;
        this.plays = new AtomicInteger(firstPlay);
    }

    public Journal journal() {
        return journal;
    }

    public Workspace workspace() {
        return workspace;
    }

    public AgentResources resources() {
        return resources;
    }

    public RunSettings settings() {
        return settings;
    }

    public Navigator navigator() {
        return navigator;
    }

    public Agents agents(Scenario scenario, int play) {
        return agents.create(scenario, play);
    }

    /** The watcher is shown the trace after each journaled action, from the thread of its device. */
    public void watch(Consumer<Trace> watcher) {
        watchers.add(watcher);
    }

    /** Asks every play to end at its next action. */
    public void stop() {
        stopped = true;
    }

    public boolean stopped() {
        return stopped || Thread.currentThread().isInterrupted();
    }

    public int nextPlay() {
        return plays.getAndIncrement();
    }

    public Check checks(DeviceInfo device) {
        return new Checks(device.app(), resources.moreChecks());
    }

    public Detection detection(int play, Scenario scenario, DeviceInfo device, Detector detector) {
        var sources = new Detection.Sources(
                checks(device), detector, resources.oracleKnowledge(), workspace.findings()::rejectionReasons);
        return new Detection(play, scenario, sources, journal::append);
    }

    public FindingWriter writer(Instant played) {
        return new FindingWriter(journal, workspace, resources.knowledge(), played);
    }

    void acted(Trace trace) {
        settings.avoid().notice(trace.last().after());
        navigator.learn(trace);
        watchers.forEach(watcher -> watcher.accept(trace));
    }

    /** True the first time: a bug that several scenarios meet is shrunk once. */
    boolean claimShrinking(String fingerprint) {
        return shrunk.add(fingerprint);
    }
}
