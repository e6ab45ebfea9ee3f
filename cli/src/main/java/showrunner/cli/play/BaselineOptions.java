package showrunner.cli.play;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.agents.Options;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.comparison.BaselineRun;
import showrunner.comparison.IntentJudge;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.TextFile;

/** The flags that compare a run with an earlier build. */
final class BaselineOptions {
    @Option(
            names = "--baseline",
            paramLabel = "APK",
            description = "Also play on this earlier build, and show what is new and what behaves differently.")
    private @Nullable String baseline;

    @Option(
            names = "--change",
            paramLabel = "FILE",
            description = "What changed since --baseline, in words. A model judges each difference against it.")
    private @Nullable Path change;

    boolean given() {
        return baseline != null || change != null;
    }

    RunSummary run(PlayingCommand command, List<Scenario> scenarios, Gate gate) {
        CommonOptions common = command.common;
        Options options = command.options();
        var run = new BaselineRun(
                options,
                command.devices.app().orElseThrow(),
                apk(command.devices, common),
                command::aside,
                line -> common.note(Plain.printable(line)));
        if (change == null) {
            return run.run(scenarios, gate, null);
        }
        String description = description(change);
        ModelSettings settings = command.models
                .detector(common)
                .orElseThrow(() -> new UsageException("--change needs a model to judge with. Name one with --model."));
        try (Model model = Models.open(settings, command.models.budget(common), common::note)) {
            return run.run(scenarios, gate, new IntentJudge(model, description));
        }
    }

    private String apk(DeviceOptions devices, CommonOptions common) {
        if (baseline == null) {
            throw new UsageException("--change describes what changed since a --baseline, and none is named.");
        }
        for (String build : List.of(baseline, devices.app().orElseThrow())) {
            if (!new File(build).isFile()) {
                throw new UsageException("--baseline compares two APK files, and " + build + " is no file.");
            }
        }
        if (!devices.reset()
                && devices.requests(common).stream()
                        .anyMatch(request -> !request.device().equals("embedded"))) {
            throw new UsageException("Both builds must start from the same state, so on a real device --baseline needs"
                    + " --reset, which wipes the app's data.");
        }
        return baseline;
    }

    static String description(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UsageException("--change takes a file that describes the change, and " + file + " is none.");
        }
        return TextFile.read(file);
    }
}
