package showrunner.agents.orchestrator;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.agents.execution.Caution;
import showrunner.agents.execution.Replayer;
import showrunner.agents.execution.Stage;
import showrunner.device.Device;
import showrunner.device.MaskingDevice;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;

/** One device for the length of a command: its stage, and how to bring the app on it to a fresh start. */
public final class DeviceSession {
    private final RunContext runContext;
    private final Stage stage;
    private @Nullable List<Move> setupMoves;

    public DeviceSession(RunContext runContext, Device device) {
        this.runContext = runContext;
        RunSettings settings = runContext.settings();
        Collection<String> secrets = settings.secrets().values();
        Device masked = secrets.isEmpty() ? device : new MaskingDevice(device, secrets);
        this.stage = new Stage(masked, settings.avoid(), settings.secrets(), runContext.clock());
    }

    public RunContext runContext() {
        return runContext;
    }

    public Stage stage() {
        return stage;
    }

    /** Whether a fresh start is a clean install, so that the same moves lead to the same state. */
    public boolean wipes() {
        return runContext.settings().reset() || stage.info().disposable();
    }

    public Caution caution() {
        return new Caution(stage, wipes());
    }

    Transition launch() {
        return stage.reset(wipes());
    }

    /**
     * Plays the setup on an app that has just been launched. The agents play it once; after that its moves are enough.
     *
     * @param agents plays a scenario, and throws {@link Unplayable} if it cannot
     */
    void setUp(Consumer<Scenario> agents) {
        Scenario setup = runContext.settings().setup();
        if (setup == null) {
            return;
        }
        List<Move> known = setupMoves;
        if (known != null && !retraced(known)) {
            // Data that was not wiped may hold the setup's work still, as a login does.
            launch();
            known = wipes() ? null : known;
        }
        if (known == null) {
            try {
                agents.accept(setup);
            } catch (Unplayable e) {
                String hint = wipes() ? "" : " If the app is set up already, pass --reset or leave \"setup:\" out.";
                throw new Unplayable(RunStatus.ERROR, "The setup failed. " + e.getMessage() + hint);
            }
            setupMoves = stage.trace().moves();
        }
        stage.beginTrace();
    }

    private boolean retraced(List<Move> moves) {
        var replayer = new Replayer(stage, stage::perform);
        return moves.stream().allMatch(move -> replayer.make(move, false));
    }
}
