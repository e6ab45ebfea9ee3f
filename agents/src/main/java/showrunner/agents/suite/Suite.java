package showrunner.agents.suite;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.Curtain;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.Production;
import showrunner.agents.orchestrator.Recollection;
import showrunner.agents.orchestrator.Storyteller;
import showrunner.agents.orchestrator.Unplayable;
import showrunner.agents.orchestrator.Venue;
import showrunner.device.DeviceException;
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

    private final Production production;
    private final Memory memory;
    private final Function<Scenario, Diversion> diversions;
    private final AtomicInteger serviceFailures = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();

    public Suite(Production production, Memory memory, Function<Scenario, Diversion> diversions) {
        this.production = production;
        this.memory = memory;
        this.diversions = diversions;
    }

    /** Returns when every scenario has an ending in the journal, also if the calling thread is interrupted. */
    public void play(List<Scenario> scenarios, List<Seat> seats) {
        var board = new Callboard(scenarios);
        List<Thread> threads = seats.stream()
                .map(seat -> new Thread(() -> work(seat, board), "device"))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    production.stop();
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

    private void work(Seat seat, Callboard board) {
        try {
            do {
                playOn(new Venue(production, seat.device()), board);
            } while (board.hasWork() && !production.stopped() && seat.reopen(this::warn));
        } catch (InterruptedException e) {
            board.close("The run was interrupted.");
        } catch (RuntimeException | Error e) {
            fault.compareAndSet(null, e);
            board.close("The run failed.");
        }
    }

    /** Returns when there is nothing left to play, or the device is lost. */
    private void playOn(Venue venue, Callboard board) throws InterruptedException {
        for (Optional<Callboard.Call> call = board.take(); call.isPresent(); call = board.take()) {
            Curtain.Ending ending = play(venue, call.get().scenario());
            RuntimeException cause = ending.cause();
            int failures =
                    serviceFailures.updateAndGet(soFar -> cause instanceof ModelServiceException ? soFar + 1 : 0);
            if (production.stopped()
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

    private Curtain.Ending play(Venue venue, Scenario scenario) {
        String app = venue.stage().info().app();
        return new Curtain(venue).perform(scenario, performance -> {
            Recollection known = memory.recall(scenario, app);
            try {
                Recollection played =
                        new Storyteller(performance, scenario, Phase.STORY).tell(known, diversions.apply(scenario));
                memory.keep(scenario, app, played);
            } catch (Unplayable e) {
                // The memory may be what led it astray.
                memory.keep(scenario, app, Recollection.NONE);
                throw e;
            }
        });
    }

    private void skip(Callboard board) {
        for (Scenario scenario : board.neverBegun()) {
            int play = production.nextPlay();
            production.journal().append(new Event.ScenarioStarted(play, scenario, null, null));
            production
                    .journal()
                    .append(new Event.ScenarioEnded(
                            play, RunStatus.SKIPPED, board.whyClosed().orElse("No device was left to play it on.")));
        }
    }

    private void warn(String text) {
        production.journal().append(new Event.Noted(Event.NONE, Level.WARNING, text));
    }
}
