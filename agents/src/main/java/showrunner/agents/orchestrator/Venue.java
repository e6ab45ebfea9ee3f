package showrunner.agents.orchestrator;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Caution;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Stage;
import showrunner.device.Device;
import showrunner.device.MaskingDevice;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** One device for the length of a command: its stage, and how to bring the app on it to a fresh start. */
public final class Venue {
    private final Production production;
    private final Stage stage;
    private @Nullable List<Move> setupMoves;

    public Venue(Production production, Device device) {
        this.production = production;
        Rules rules = production.rules();
        Collection<String> secrets = rules.secrets().values();
        Device masked = secrets.isEmpty() ? device : new MaskingDevice(device, secrets);
        this.stage = new Stage(masked, rules.avoid(), rules.secrets(), production.clock());
    }

    public Production production() {
        return production;
    }

    public Stage stage() {
        return stage;
    }

    /** Whether a fresh start is a clean install, so that the same moves lead to the same state. */
    public boolean wipes() {
        return production.rules().reset() || stage.info().disposable();
    }

    public Caution caution() {
        return new Caution(stage, wipes());
    }

    Beat launch() {
        return stage.reset(wipes());
    }

    /**
     * Plays the setup on an app that has just been launched. The agents play it once; after that its moves are enough.
     *
     * @param agents plays a scenario, and throws {@link Unplayable} if it cannot
     */
    void setUp(Consumer<Scenario> agents) {
        Scenario setup = production.rules().setup();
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
            setupMoves = stage.take().moves();
        }
        stage.beginTake();
    }

    private boolean retraced(List<Move> moves) {
        var retrace = new Retrace(stage, stage::perform);
        return moves.stream().allMatch(move -> retrace.make(move, false));
    }
}
