package showrunner.agents.suite;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.device.DeviceException;
import showrunner.execution.Unplayable;
import showrunner.graph.GraphException;
import showrunner.prompts.BudgetExceededException;
import showrunner.prompts.ModelServiceException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** Plays scenarios on as many devices as there are, each device on a thread of its own. */
public final class Suite {
    /** One failure of a model's service may be the scenario's own; two in a row are not. */
    private static final int MOST_SERVICE_FAILURES = 2;

    private final RunContext runContext;
    private final PlayMemory memory;
    private final Function<Scenario, Diversion> diversions;
    private final AtomicInteger serviceFailures = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();

    public Suite(RunContext runContext, PlayMemory memory, Function<Scenario, Diversion> diversions) {
        this.runContext = runContext;
        this.memory = memory;
        this.diversions = diversions;
    }

    /** Returns when every scenario has an ending in the journal, also if the calling thread is interrupted. */
    public void play(List<Scenario> scenarios, List<DeviceSlot> slots) {
        var board = new ScenarioQueue(scenarios);
        List<Thread> threads = slots.stream()
                .map(slot -> new Thread(() -> work(slot, board), "device"))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    runContext.stop();
                    board.close("The run was interrupted.");
                    threads.forEach(Thread::interrupt);
                }
            }
        }
        Throwable thrown = fault.get();
        if (thrown != null) {
            throw thrown instanceof RuntimeException own ? own : new CompletionException(thrown);
        }
        skip(board);
    }

    private void work(DeviceSlot slot, ScenarioQueue board) {
        try {
            do {
                playOn(slot.plays(runContext), board);
            } while (board.hasWork() && !runContext.stopped() && slot.reopen(this::warn));
        } catch (InterruptedException e) {
            board.close("The run was interrupted.");
        } catch (RuntimeException | Error e) {
            fault.compareAndSet(null, e);
            board.close("The run failed.");
        }
    }

    /** Returns when there is nothing left to play, or the device is lost. */
    private void playOn(PlayLifecycle lifecycle, ScenarioQueue board) throws InterruptedException {
        for (Optional<ScenarioQueue.Call> call = board.take(); call.isPresent(); call = board.take()) {
            PlayLifecycle.Ending ending = play(lifecycle, call.get().scenario());
            RuntimeException cause = ending.cause();
            int failures =
                    serviceFailures.updateAndGet(soFar -> cause instanceof ModelServiceException ? soFar + 1 : 0);
            if (runContext.stopped()
                    || failures >= MOST_SERVICE_FAILURES
                    || cause instanceof BudgetExceededException
                    || cause instanceof GraphException) {
                board.close(ending.reason());
            }
            board.finish(call.get(), cause instanceof DeviceException);
            if (cause instanceof DeviceException) {
                return;
            }
        }
    }

    private PlayLifecycle.Ending play(PlayLifecycle lifecycle, Scenario scenario) {
        String app = lifecycle.device().app();
        return lifecycle.perform(scenario, session -> {
            RememberedPlay known = memory.recall(scenario, app);
            try {
                RememberedPlay played =
                        new ScenarioRunner(session, scenario, Phase.STORY).play(known, diversions.apply(scenario));
                memory.keep(scenario, app, played);
            } catch (Unplayable e) {
                // The memory may be what led it astray.
                memory.keep(scenario, app, RememberedPlay.NONE);
                throw e;
            }
        });
    }

    private void skip(ScenarioQueue board) {
        for (Scenario scenario : board.neverBegun()) {
            int play = runContext.nextPlay();
            runContext.journal().append(new Event.ScenarioStarted(play, scenario, null, null));
            runContext
                    .journal()
                    .append(new Event.ScenarioEnded(
                            play, RunStatus.SKIPPED, board.whyClosed().orElse("No device was left to play it on.")));
        }
    }

    private void warn(String text) {
        runContext.journal().append(new Event.Noted(Event.NONE, Level.WARNING, text));
    }
}
