package showrunner.mcp;

import java.io.File;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.DeviceException;
import showrunner.graph.GraphException;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.text.RunOutcome;

/** The devices and the graph, kept open from call to call, with at most one {@link LivePlay} on them. Not thread-safe. */
final class KeptApp implements AutoCloseable {
    private final Showrunner showrunner;
    private final File apk;
    private final Consumer<String> remarks;
    private Showrunner.KeptOpen kept;
    private @Nullable LivePlay live;
    private String liveBuild = "";

    /** @param remarks is told what the client must know besides the answer to its call */
    KeptApp(Options options, String app, Consumer<String> remarks) {
        this.showrunner = new Showrunner(options);
        this.apk = new File(app);
        this.remarks = remarks;
        this.kept = showrunner.keepOpen();
    }

    /** Does the job on the app as earlier jobs left it, or on a fresh start if there is none or the APK is new. */
    <T> T onLivePlay(Function<PlaySession, T> job) throws InterruptedException {
        String build = apk.length() + " " + apk.lastModified();
        if (!build.equals(liveBuild)) {
            endLivePlay().ifPresent(run -> remark("The app was built again, so it starts afresh.", run));
        }
        if (live == null) {
            live = new LivePlay(showrunner);
            liveBuild = build;
        }
        Optional<T> answer;
        try {
            answer = live.ask(job);
        } catch (RuntimeException e) {
            stop();
            throw e;
        }
        if (answer.isEmpty()) {
            throw new BadCallException("The session has ended, and the next call starts the app afresh.\n"
                    + RunText.of(endLivePlay().orElseThrow()));
        }
        return answer.get();
    }

    Optional<RunSummary> endLivePlay() throws InterruptedException {
        LivePlay ending = live;
        if (ending == null) {
            return Optional.empty();
        }
        try {
            RunSummary summary = ending.end();
            live = null;
            return Optional.of(checked(summary));
        } catch (RuntimeException e) {
            stop();
            throw e;
        }
    }

    /** Makes a run of its own, which starts the app afresh. */
    RunSummary run(Function<Showrunner, RunSummary> run) throws InterruptedException {
        endLivePlay().ifPresent(ended -> remark("The session of single steps was ended first.", ended));
        try {
            return checked(run.apply(showrunner));
        } catch (DeviceException | GraphException e) {
            stop();
            throw e;
        }
    }

    Optional<KnowledgeGraph> graph() {
        return showrunner.keptGraph();
    }

    /** Stops all that runs, since an interrupt or a loss may have left it in any state. The next call starts it again. */
    void stop() {
        close();
        kept = showrunner.keepOpen();
    }

    @Override
    public void close() {
        // Closing needs a thread that is not interrupted.
        Thread.interrupted();
        if (live != null) {
            live.abort();
            live = null;
        }
        kept.close();
    }

    private RunSummary checked(RunSummary summary) {
        if (!summary.run().ended() || new RunOutcome(summary.run()).count(RunStatus.ERROR) > 0) {
            stop();
        }
        return summary;
    }

    private void remark(String why, RunSummary ended) {
        remarks.accept(why + "\n" + RunText.of(ended));
    }
}
