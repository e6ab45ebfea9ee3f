package showrunner.device.embedded;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import showrunner.device.DeviceException;
import showrunner.embedded.protocol.MessageReader;
import showrunner.embedded.protocol.MessageWriter;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Request;

/**
 * A child process and the pipes to it. The child ends when its standard input closes, which the system does for us
 * however this process ends.
 */
final class Connection implements AutoCloseable {
    private final BlockingQueue<Optional<Reply>> replies = new LinkedBlockingQueue<>();
    private final Duration limit;
    private final Process process;
    private final MessageWriter requests;
    private final ErrorOutput errors;
    private volatile boolean closed;

    /** Starts the child, which may take {@code limit} over each reply. */
    Connection(ProcessBuilder builder, Duration limit) {
        this.limit = limit;
        var started = new CompletableFuture<Process>();
        // Bubblewrap kills the child when the thread that started it ends, so that thread must be the reader.
        var reader = new Thread(() -> startAndRead(builder, started), "embedded-device-replies");
        reader.setDaemon(true);
        reader.start();
        try {
            process = started.join();
        } catch (CompletionException e) {
            throw new DeviceException("The embedded device could not be started: " + e.getMessage(), e);
        }
        requests = new MessageWriter(process.getOutputStream());
        errors = ErrorOutput.follow(process.getErrorStream());
    }

    boolean isOpen() {
        return !closed && process.isAlive();
    }

    Reply ask(Request request) {
        try {
            requests.write(request);
        } catch (IOException e) {
            throw lost();
        }
        return receive();
    }

    Reply receive() {
        try {
            Optional<Reply> reply = replies.poll(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (reply == null) {
                close();
                throw new DeviceException(
                        "The embedded device did not answer for " + limit.toSeconds() + " s and was stopped.");
            }
            return reply.orElseThrow(this::lost);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new DeviceException("Interrupted while waiting for the embedded device.", e);
        }
    }

    /** Lets the child end by itself, as it does when its input ends. */
    void finish() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw lost();
        }
        if (!hasEndedWithin(limit) || process.exitValue() != 0) {
            throw lost();
        }
    }

    @Override
    public void close() {
        closed = true;
        if (!process.isAlive()) {
            // Its id may be a stranger's by now, and descendants are looked up by the id.
            return;
        }
        List<ProcessHandle> descendants = process.descendants().toList();
        descendants.forEach(ProcessHandle::destroyForcibly);
        // A wrapper that is given the time collects its own children, and none is left for init to reap.
        if (descendants.isEmpty() || !hasEnded()) {
            process.destroyForcibly();
            hasEnded();
        }
    }

    private void startAndRead(ProcessBuilder builder, CompletableFuture<Process> started) {
        try {
            Process child = builder.start();
            started.complete(child);
            var reader = new MessageReader(child.getInputStream());
            // A child that answers unasked is dropped like one that is gone.
            while (replies.size() < 2) {
                replies.add(Optional.of(reader.reply()));
            }
        } catch (IOException | RuntimeException e) {
            started.completeExceptionally(e);
        }
        replies.offer(Optional.empty());
    }

    private boolean hasEnded() {
        return hasEndedWithin(Duration.ofSeconds(5));
    }

    private boolean hasEndedWithin(Duration time) {
        return process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private DeviceException lost() {
        if (closed) {
            return new DeviceException("The embedded device was stopped.");
        }
        String exit = hasEnded() ? " with exit code " + process.exitValue() : "";
        close();
        return new DeviceException("The embedded device's process ended" + exit + errors.lastWords()
                + ". This says nothing about the app. If it happens again, use --device adb.");
    }
}
