package showrunner.cli.play;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import showrunner.agents.Options;
import showrunner.cli.CommonOptions;
import showrunner.cli.Terminal;
import showrunner.cli.UsageException;
import showrunner.cli.config.Configuration;
import showrunner.cli.config.Setting;
import showrunner.device.DeviceRequest;
import showrunner.reports.text.Plain;
import showrunner.reports.text.Progress;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;

/** Joins {@link Options} to the terminal and the configuration. */
public final class Wiring {
    private Wiring() {}

    /** Options whose progress goes to standard error. */
    static Options reporting(Path workspace, CommonOptions common) {
        Terminal terminal = common.terminal();
        boolean colour = terminal.live() && !terminal.environment().containsKey("NO_COLOR");
        return new Options(workspace)
                .notes(line -> common.note(Plain.printable(line)))
                .listener(new Progress(common::note, colour));
    }

    /** Adds the devices, and what the configuration says about the app on them. */
    static Options onApp(Options options, DeviceOptions devices, CommonOptions common) {
        return onApp(options, devices.requests(common), devices, common);
    }

    static Options onApp(Options options, List<DeviceRequest> requests, DeviceOptions devices, CommonOptions common) {
        Configuration configuration = common.configuration();
        requests.forEach(options::device);
        configuration.text(Setting.SETUP).map(Wiring::setup).ifPresent(options::setup);
        return options.reset(devices.reset())
                .avoid(configuration.list(Setting.AVOID))
                .secrets(secrets(common));
    }

    static Map<String, String> secrets(CommonOptions common) {
        return secrets(
                common.configuration().list(Setting.SECRETS), common.terminal().environment());
    }

    public static Scenario setup(String file) {
        return only(file, "setup:");
    }

    static Scenario only(String file, String taker) {
        List<Scenario> scenarios = ScenarioFiles.read(List.of(Path.of(file)));
        if (scenarios.size() != 1) {
            throw new UsageException(
                    file + ": \"" + taker + "\" takes one scenario, and this has " + scenarios.size() + ".");
        }
        return scenarios.get(0);
    }

    public static Map<String, String> secrets(List<String> names, Map<String, String> environment) {
        Map<String, String> values = new HashMap<>();
        for (String name : names) {
            String value = environment.get(name);
            if (value == null || value.isEmpty()) {
                // What is no name, such as NAME=VALUE, may be the secret itself.
                throw new UsageException(
                        name.matches("\\w+")
                                ? name + " is listed under \"secrets:\", and is not set in the environment."
                                : "\"secrets:\" takes the names of environment variables alone, and one entry is none.");
            }
            values.put(name, value);
        }
        return values;
    }
}
