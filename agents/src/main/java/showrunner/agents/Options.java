package showrunner.agents;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Detector;
import showrunner.agents.orchestrator.RunSettings;
import showrunner.agents.planner.Planner;
import showrunner.agents.player.Player;
import showrunner.agents.suite.BadRunException;
import showrunner.checks.Check;
import showrunner.checks.display.DisplayCheck;
import showrunner.controls.guard.AvoidList;
import showrunner.device.Device;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.execution.Secrets;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.language.Embedder;
import showrunner.prompts.Budget;
import showrunner.prompts.ModelSettings;
import showrunner.reports.Gate;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.scenarios.Scenario;

/** What {@link Showrunner} plays on, with whom and within which bounds. Only a device and its app must be given. */
public final class Options {
    public static final int MAX_ACTIONS = 100;
    public static final int TIMEOUT_SECONDS = 900;
    public static final int SHRINK_ACTIONS = 40;
    public static final long MAX_TOKENS = 5_000_000;

    /** Opens a graph. Showrunner closes it. */
    public interface GraphOpener {
        KnowledgeGraph open(Embedder embedder);
    }

    final Path workspace;
    final List<Supplier<Device>> devices = new ArrayList<>();
    final List<BiConsumer<Workspace, KnowledgeGraph>> preparations = new ArrayList<>();
    final List<BiConsumer<Workspace, KnowledgeGraph>> lessons = new ArrayList<>();
    final Map<Agent, ModelSettings> models = new EnumMap<>(Agent.class);
    String app = "";

    @Nullable
    GraphOpener graph;

    @Nullable
    Embedder embedder;

    @Nullable
    DisplayCheck display;

    @Nullable
    Function<Scenario, Planner> planner;

    @Nullable
    Function<Scenario, Player> player;

    @Nullable
    Function<Scenario, Detector> detector;

    final List<Check> checks = new ArrayList<>();

    Budget budget = new Budget(MAX_TOKENS, null);
    boolean stepKnowledge = true;
    boolean oracleKnowledge = true;
    boolean cache = true;
    int maxActions = MAX_ACTIONS;
    Duration timeout = Duration.ofSeconds(TIMEOUT_SECONDS);
    long seed = new SplittableRandom().nextInt(1_000_000_000);
    boolean reset;

    @Nullable
    Scenario setup;

    List<String> avoid = List.of();
    Secrets secrets = Secrets.NONE;
    int shrinkActions = SHRINK_ACTIONS;
    Gate gate = Gate.DEFAULT;
    Consumer<String> notes = note -> {};
    Consumer<Event> listener = event -> {};

    /** @param workspace the folder for the graph, runs, findings and verdicts of one app */
    public Options(Path workspace) {
        this.workspace = workspace;
        this.graph = model -> KnowledgeGraph.open(
                GraphSettings.embedded(Workspace.look(workspace).graph()), model);
    }

    /**
     * Adds a device to spread scenarios over.
     *
     * @param device "embedded", "adb", "adb:SERIAL" or "appium:URL"
     * @param app an APK's path, an installed package, or a web app's address
     */
    public Options device(String device, String app) {
        Path folder = Workspace.look(workspace).root();
        return device(new DeviceRequest(device, app, Map.of(), folder, note -> notes.accept(note)));
    }

    public Options device(DeviceRequest request) {
        Devices.vet(request);
        return device(request.app(), () -> Devices.open(request));
    }

    /** Adds a device of your own. The opener is called again if the device is lost. */
    public Options device(String app, Supplier<Device> opener) {
        this.app = app;
        devices.add(opener);
        return this;
    }

    /** Default: the workspace's embedded graph. Null for none, so that nothing is known and no map is kept. */
    public Options graph(@Nullable GraphOpener opener) {
        graph = opener;
        return this;
    }

    /** The bundled model, to load it once for many runs. The caller closes it. Default: each run loads its own. */
    public Options embedder(Embedder shared) {
        embedder = shared;
        return this;
    }

    /** A check of pixels that many runs share, to look at a faultless layout once. The caller closes it. Default: null. */
    public Options display(@Nullable DisplayCheck shared) {
        display = shared;
        return this;
    }

    /** Adds work to do on the graph beside the run, after {@link #preparing}. Only a question to the graph waits for it. */
    public Options teaching(BiConsumer<Workspace, KnowledgeGraph> lesson) {
        lessons.add(lesson);
        return this;
    }

    /** Adds work to do on the graph while the devices start. The run waits for it. */
    public Options preparing(BiConsumer<Workspace, KnowledgeGraph> preparation) {
        preparations.add(preparation);
        return this;
    }

    /** An agent that is given no model is the built-in one. */
    public Options model(Agent agent, ModelSettings settings) {
        models.put(agent, settings);
        return this;
    }

    /** A Planner of your own, made anew for each scenario. It takes the place of a model or the built-in one. */
    public Options planner(Function<Scenario, Planner> own) {
        planner = own;
        return this;
    }

    /** A Player of your own, made anew for each scenario. It takes the place of a model or the built-in one. */
    public Options player(Function<Scenario, Player> own) {
        player = own;
        return this;
    }

    /** A Detector of your own, made anew for each scenario. It takes the place of a model or the built-in one. */
    public Options detector(Function<Scenario, Detector> own) {
        detector = own;
        return this;
    }

    /** Adds a check of your own to the standard ones. */
    public Options check(Check own) {
        checks.add(own);
        return this;
    }

    /** For all models together. Default: {@link #MAX_TOKENS}, counted over every command made with these options. */
    public Options budget(Budget limit) {
        budget = limit;
        return this;
    }

    /** Whether the Planner is given the graph's steps, and the Detector its oracles. */
    public Options knowledge(boolean steps, boolean oracles) {
        stepKnowledge = steps;
        oracleKnowledge = oracles;
        return this;
    }

    /** Whether played steps and a model's judgements are remembered and used again. */
    public Options cache(boolean remember) {
        cache = remember;
        return this;
    }

    /** For each scenario. */
    public Options maxActions(int most) {
        maxActions = (int) atLeast(1, most, "--max-actions");
        return this;
    }

    /** For each scenario. */
    public Options timeout(Duration longest) {
        timeout = Duration.ofSeconds(atLeast(1, longest.toSeconds(), "--timeout"));
        return this;
    }

    /** Default: a fresh one, which the journal records. */
    public Options seed(long value) {
        seed = value;
        return this;
    }

    /** Whether the app's data may be wiped on a real device. */
    public Options reset(boolean wipe) {
        reset = wipe;
        return this;
    }

    /** Played after every reset. */
    public Options setup(Scenario scenario) {
        setup = scenario;
        return this;
    }

    /** The labels or ids of controls never to touch. */
    public Options avoid(List<String> controls) {
        avoid = List.copyOf(controls);
        return this;
    }

    /** What is typed for each ${NAME}, and masked wherever it shows. */
    public Options secrets(Map<String, String> values) {
        secrets = new Secrets(values);
        return this;
    }

    /** The most actions to spend on shortening one finding's steps. */
    public Options shrinkActions(int most) {
        shrinkActions = (int) atLeast(0, most, "--shrink-actions");
        return this;
    }

    /** Decides which findings the JUnit XML counts as failures. */
    public Options gate(Gate value) {
        gate = value;
        return this;
    }

    /** Is told of waits and recoveries, a line each. */
    public Options notes(Consumer<String> lines) {
        notes = lines;
        return this;
    }

    /** Is told each event once it is in the journal. */
    public Options listener(Consumer<Event> events) {
        listener = events;
        return this;
    }

    public boolean hasModel(Agent agent) {
        return models.containsKey(agent);
    }

    public Path workspace() {
        return workspace;
    }

    RunSettings settings() {
        return new RunSettings(maxActions, timeout, seed, reset, setup, new AvoidList(avoid), secrets, shrinkActions);
    }

    private static long atLeast(long least, long value, String flag) {
        if (value < least) {
            throw new BadRunException(flag + " must be at least " + least + ", not " + value + ".");
        }
        return value;
    }
}
