package showrunner.cli.play;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.suite.Shard;
import showrunner.agents.suite.Tags;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.exploration.quests.Curiosity;
import showrunner.exploration.quests.TesterConsole;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;

@Command(name = "run", description = "Play files or folders of scenarios, and report the bugs seen.")
public final class RunCommand extends PlayingCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "SCENARIO",
            description = "A story, a feature, a table of cases, or a folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", split = ",", description = "Only scenarios with one of these tags.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--shard", paramLabel = "I/N", description = "Play one machine's share of the scenarios.")
    private String shard = "1/1";

    @Option(
            names = "--resume",
            paramLabel = "RUN",
            description = "Go on with a run that was cut short: its number, or latest.")
    private @Nullable String resume;

    @Option(
            names = "--curiosity",
            paramLabel = "0..1",
            description =
                    "How far to stray: 0 (the default) follows the script, 1 gives side quests half of --max-actions.")
    private double curiosity;

    @Option(names = "--interactive", description = "Pause between steps, for hints, detours and flagging bugs.")
    private boolean interactive;

    @Option(names = "--watch", description = "Keep the device open, and play a story again whenever it is saved.")
    private boolean watch;

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final GateOptions gateOptions = new GateOptions();

    @Mixin
    private final BaselineOptions baseline = new BaselineOptions();

    @Mixin
    private final SourceOptions source = new SourceOptions();

    @Override
    protected int perform() {
        List<Scenario> scenarios = scenarios();
        Gate gate = gateOptions.gate();
        if (baseline.given()) {
            return compare(scenarios, gate);
        }
        Function<Scenario, Diversion> diversions = diversions();
        var showrunner = new Showrunner(options().gate(gate));
        if (watch) {
            return watch(showrunner, diversions, gate);
        }
        String earlier = resume;
        return gate.exitCode(play(
                scenarios,
                gate,
                chosen -> earlier == null
                        ? showrunner.run("run", chosen, diversions)
                        : showrunner.resume(earlier, chosen, diversions)));
    }

    /** Plays those of the scenarios that are chosen, and tells how it went. Where a change affects none, no device starts. */
    private RunSummary play(List<Scenario> scenarios, Gate gate, Function<List<Scenario>, RunSummary> player) {
        RunSummary summary = source.run(
                this,
                scenarios,
                paths,
                chosen -> chosen.isEmpty() && source.selects() && resume == null
                        ? new Showrunner(options().gate(gate)).produceWithoutDevice("run", nothing -> {})
                        : player.apply(chosen));
        tell(summary, summary.json());
        return summary;
    }

    private int compare(List<Scenario> scenarios, Gate gate) {
        if (watch || interactive || resume != null || curiosity != 0) {
            throw new UsageException("--baseline plays the stories as they are written, so it takes none of --watch,"
                    + " --interactive, --resume and --curiosity.");
        }
        return gate.exitCode(play(scenarios, gate, chosen -> baseline.run(this, chosen, gate)));
    }

    private List<Scenario> scenarios() {
        return Shard.parse(shard).pick(Tags.select(reading.scenarios(paths, models, common), tags));
    }

    /** Gives the exit code of the last run. */
    private int watch(Showrunner showrunner, Function<Scenario, Diversion> diversions, Gate gate) {
        if (resume != null || common.json()) {
            throw new UsageException("--watch makes many runs, so it takes neither --resume nor --json.");
        }
        if (source.selects()) {
            throw new UsageException("--watch plays what is saved, so it takes no --changed-since.");
        }
        var exitCode = new AtomicInteger(ExitCode.UNFINISHED);
        try (Showrunner.KeptOpen kept = showrunner.keepOpen()) {
            new StoryWatch(paths, this::scenarios, line -> common.note(Plain.printable(line))).watch(due -> {
                RunSummary summary = play(due, gate, chosen -> showrunner.run("run", chosen, diversions));
                exitCode.set(gate.exitCode(summary));
                return summary.run().ended();
            });
        } catch (InterruptedException stopped) {
            common.note("No longer watching.");
        }
        return exitCode.get();
    }

    private Function<Scenario, Diversion> diversions() {
        var quests = new Curiosity(curiosity);
        if (!interactive) {
            return quests;
        }
        if (devices.requests(common).size() > 1) {
            throw new UsageException("--interactive takes one device.");
        }
        var in = new BufferedReader(new InputStreamReader(common.terminal().in(), StandardCharsets.UTF_8));
        return new TesterConsole(in, line -> common.note(Plain.printable(line)), quests);
    }
}
