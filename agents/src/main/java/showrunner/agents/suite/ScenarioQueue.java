package showrunner.agents.suite;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.Scenario;

/** The scenarios that are waiting for a device. A device with nothing to do stays until all are over, in case one comes back. */
final class ScenarioQueue {
    /** A scenario that has cost this many devices their lives is probably the cause. */
    private static final int MOST_TRIES = 3;

    /** @param tries how often it has been begun */
    record Call(Scenario scenario, int tries) {}

    private final Deque<Call> waiting = new ArrayDeque<>();
    private int playing;
    private @Nullable String closed;

    ScenarioQueue(List<Scenario> scenarios) {
        scenarios.forEach(scenario -> waiting.add(new Call(scenario, 0)));
    }

    synchronized Optional<Call> take() throws InterruptedException {
        while (closed == null && waiting.isEmpty() && playing > 0) {
            wait();
        }
        if (closed != null || waiting.isEmpty()) {
            return Optional.empty();
        }
        playing++;
        return Optional.of(waiting.remove());
    }

    /** @param again whether its device was lost, so that it should be played on another */
    synchronized void finish(Call call, boolean again) {
        playing--;
        if (again && call.tries() + 1 < MOST_TRIES) {
            waiting.addFirst(new Call(call.scenario(), call.tries() + 1));
        }
        notifyAll();
    }

    /** Hands out no more scenarios. The first reason stands. */
    synchronized void close(String reason) {
        closed = Objects.requireNonNullElse(closed, reason);
        notifyAll();
    }

    synchronized boolean hasWork() {
        return closed == null && !waiting.isEmpty();
    }

    synchronized Optional<String> whyClosed() {
        return Optional.ofNullable(closed);
    }

    synchronized List<Scenario> neverBegun() {
        return waiting.stream()
                .filter(call -> call.tries() == 0)
                .map(Call::scenario)
                .toList();
    }
}
