package showrunner.cli.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.config.Configuration;
import showrunner.cli.config.Setting;
import showrunner.cli.graph.GraphOptions;
import showrunner.cli.play.DeviceOptions;
import showrunner.cli.play.ModelOptions;
import showrunner.cli.play.Wiring;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.graph.GraphStats;
import showrunner.graph.KnowledgeGraph;
import showrunner.prompts.ModelSettings;
import showrunner.reports.Workspace;

@Command(
        name = "doctor",
        description = "Check the app, devices, model and graph, and say what mends each problem. "
                + "A model that is named is asked one question like those of a run.")
public final class DoctorCommand implements Callable<Integer> {
    private final List<Diagnosis> found = new ArrayList<>();

    @Mixin
    private final DeviceOptions devices = new DeviceOptions();

    @Mixin
    private final PhoneExamination phones = new PhoneExamination();

    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private final GraphOptions graph = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        configuration();
        devices(app());
        models();
        if (tell(Diagnosis.of("workspace", this::workspace))) {
            graph();
        }
        boolean ready = found.stream().noneMatch(Diagnosis::isProblem);
        if (common.json()) {
            common.printJson(new Result(ready, found));
        }
        return ready ? ExitCode.DONE : ExitCode.UNFINISHED;
    }

    private void configuration() {
        Configuration configuration = common.configuration();
        tell(configuration
                .file()
                .map(file -> Diagnosis.of("configuration", file::toString))
                .orElse(Diagnosis.note("configuration", "There is no showrunner.yaml here. Run: showrunner init")));
        configuration
                .text(Setting.SETUP)
                .ifPresent(file ->
                        tell(Diagnosis.of("setup", () -> Wiring.setup(file).name())));
        for (String name : configuration.list(Setting.SECRETS)) {
            tell(Diagnosis.of("secret", () -> {
                Wiring.secrets(List.of(name), common.terminal().environment());
                return name + " is set";
            }));
        }
    }

    /** The app to examine the devices for; empty if there is no good one. */
    private String app() {
        String app = devices.app().orElse("");
        if (app.isEmpty()) {
            tell(Diagnosis.note("app", "None is named. Set app: in showrunner.yaml, or give --app."));
            return "";
        }
        return tell(Diagnosis.of("app", () -> Devices.checkApp(app))) ? app : "";
    }

    private void devices(String app) {
        var seats = new ArrayList<DeviceRequest>();
        Diagnosis choice = Diagnosis.of("device", () -> {
            devices.requireTrustForSecrets(common);
            seats.addAll(devices.requests(common, app, ""));
            return "";
        });
        if (choice.isProblem()) {
            tell(choice);
        }
        var ready = new ArrayList<DeviceRequest>();
        for (DeviceRequest seat : new LinkedHashSet<>(seats)) {
            if (tell(Diagnosis.of("device", () -> Devices.check(seat))) && Devices.isPhone(seat)) {
                ready.add(seat);
            }
        }
        phones.examine(ready, common, this::tell);
    }

    private void models() {
        var named = new LinkedHashSet<ModelSettings>();
        Diagnosis choice = Diagnosis.of("model", () -> {
            models.budget(common);
            Stream.of(models.planner(common), models.player(common), models.detector(common))
                    .flatMap(Optional::stream)
                    .forEach(named::add);
            return "the built-in agents, which need none";
        });
        if (named.isEmpty()) {
            tell(choice);
        }
        named.forEach(model -> tell(Diagnosis.of("model", () -> ModelProbe.test(model, models.budget(common)))));
    }

    private String workspace() {
        Path folder = common.workspaceFolder();
        Path nearest = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new UsageException(nearest + " is no folder that can be written. Choose another with --workspace.");
        }
        Workspace.look(folder).problems().forEach(problem -> tell(Diagnosis.note("workspace", problem)));
        return folder.toString();
    }

    private void graph() {
        if (!graph.available(common)) {
            tell(Diagnosis.note("graph", "There is none, and runs do without. Run: showrunner kg build SOURCE"));
            return;
        }
        tell(Diagnosis.of("graph", () -> {
            GraphStats stats = graph.read(common, KnowledgeGraph::stats);
            return stats.scenarios() + " scenarios, " + stats.steps() + " steps, " + stats.oracles() + " oracles";
        }));
    }

    /** At once, since the next part may take long. Says whether the part can be used. */
    private boolean tell(Diagnosis diagnosis) {
        found.add(diagnosis);
        (common.json() ? common.terminal().err() : common.terminal().out()).println(diagnosis.line());
        return !diagnosis.isProblem();
    }

    record Result(boolean ready, List<Diagnosis> parts) {}
}
