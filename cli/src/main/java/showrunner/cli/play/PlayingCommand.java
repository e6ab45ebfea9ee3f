package showrunner.cli.play;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import showrunner.agents.Options;

/** A command whose agents play on devices. */
public abstract class PlayingCommand extends JudgingCommand {
    @Mixin
    protected final DeviceOptions devices = new DeviceOptions();

    @Mixin
    protected final BoundOptions bounds = new BoundOptions();

    /** All that the flags and the configuration say. Nothing is started or written. */
    protected final Options options() {
        Options options = agents(common.workspaceFolder());
        bounds.applyTo(options);
        return Wiring.onApp(options, devices, common);
    }

    /** As {@link #options}, for plays on that build which leave nothing in the user's workspace but the app map. */
    final Options aside(Path workspace, String app) {
        Options options = untaughtAgents(workspace);
        bounds.applyTo(options);
        return Wiring.onApp(options, devices.requests(common, app, ""), devices, common);
    }
}
