package showrunner.agents;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.AgentResources;
import showrunner.agents.suite.DeviceSlot;
import showrunner.checks.display.DisplayCheck;
import showrunner.controls.learning.LearningSettings;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.graph.Knowledge;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.learnt.LearntSteps;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.language.TextSimilarity;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.reports.Workspace;

/** All that a command must start and stop: models, devices, the embedder and the graph. They start side by side. */
final class RunResources implements AutoCloseable {
    private static final int CORES_FOR_ALL_AT_ONCE = 4;

    private final Options options;
    private final DisplayCheck ownDisplay;
    private final Map<Agent, Model> models = new EnumMap<>(Agent.class);
    private final List<DeviceSlot> slots = new ArrayList<>();
    private final MiniLmEmbedder ownEmbedder = new MiniLmEmbedder();
    private final Embedder embedder;

    private @Nullable KnowledgeGraph graph;
    private String appStamp = "";
    private ScreenMap map = ScreenMap.EMPTY;

    RunResources(Options options) {
        this.options = options;
        this.embedder = Objects.requireNonNullElse(options.embedder, ownEmbedder);
        this.ownDisplay = new DisplayCheck(options.notes);
    }

    /** Makes no request and changes nothing, so that a missing key is found first. */
    void openModels() {
        options.models.forEach((agent, settings) ->
                models.computeIfAbsent(agent, absent -> Models.open(settings, options.budget, options.notes)));
    }

    /** Returns at once. Devices that are open already stay so, unless one has failed or the APK has been built again. */
    void openDevices() {
        File apk = new File(options.app);
        String stamp = apk.length() + " " + apk.lastModified();
        if (slots.isEmpty() || !stamp.equals(appStamp) || slots.stream().anyMatch(DeviceSlot::failed)) {
            slots.forEach(DeviceSlot::close);
            slots.clear();
            options.devices.forEach(opener -> slots.add(new DeviceSlot(() -> warmed(opener.get()))));
            appStamp = stamp;
        }
    }

    /** Preparing the graph takes longer than starting a device does. */
    private Device warmed(Device device) {
        if (options.graph != null && !options.preparations.isEmpty()) {
            device.warmUp();
        }
        return device;
    }

    void openGraph(Workspace workspace) {
        if (graph != null) {
            map = graph.appMap().read();
            return;
        }
        Options.GraphOpener opener = options.graph;
        KnowledgeGraph opened = opener == null ? null : opener.open(embedder);
        graph = opened;
        if (opened != null && !graphWaitsForAnAction()) {
            opened.expectQuestions();
        }
        if (options.embedder == null) {
            embedder.embed(List.of("Load the model while the others start"));
        }
        failIfNoDeviceIsLeft();
        if (opened != null) {
            options.preparations.forEach(preparation -> preparation.accept(workspace, opened));
            map = opened.appMap().read();
            opened.prepare(() -> options.lessons.forEach(lesson -> lesson.accept(workspace, opened)));
            if (!graphWaitsForAnAction()) {
                opened.expectQuestions();
            }
        }
    }

    /** On few cores the graph's start would slow the device's. A model that plans asks the graph before any action. */
    private boolean graphWaitsForAnAction() {
        return Runtime.getRuntime().availableProcessors() < CORES_FOR_ALL_AT_ONCE
                && !slots.isEmpty()
                && !models.containsKey(Agent.PLANNER)
                && options.preparations.isEmpty();
    }

    /** Waits for the devices, and goes on without those that fail, as long as one is left. */
    List<DeviceSlot> slots() {
        List<DeviceSlot> open = new ArrayList<>();
        List<DeviceException> failures = new ArrayList<>();
        for (DeviceSlot slot : slots) {
            try {
                slot.info();
                open.add(slot);
            } catch (DeviceException e) {
                failures.add(e);
            }
        }
        if (open.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        failures.forEach(failure -> options.notes.accept("Going on without a device: " + failure.getMessage()));
        return open;
    }

    @Nullable
    KnowledgeGraph graph() {
        return graph;
    }

    ScreenMap map() {
        return map;
    }

    AgentResources resources() {
        Knowledge knowledge = graph == null ? Knowledge.NONE : graph.knowledge();
        var parser = new StepParser(embedder);
        boolean learns = options.stepKnowledge && options.cache && options.planner == null && options.player == null;
        LearntSteps learnt = learns && graph != null ? graph.learntSteps() : null;
        return new AgentResources(
                label(Agent.values()),
                models.get(Agent.PLANNER),
                models.get(Agent.PLAYER),
                models.get(Agent.DETECTOR),
                parser,
                new TextSimilarity(embedder),
                options.stepKnowledge ? knowledge : Knowledge.NONE,
                options.oracleKnowledge ? knowledge : Knowledge.NONE,
                knowledge,
                new LearningSettings(learnt, parser, models.containsKey(Agent.PLANNER), options.secrets.values()),
                Stream.concat(
                                Stream.of(Objects.requireNonNullElse(options.display, ownDisplay)),
                                options.checks.stream())
                        .toList());
    }

    /** Such as "builtin", "openai:x", or "planner builtin, player openai:x". */
    String label(Agent... agents) {
        List<String> kinds = Arrays.stream(agents).map(this::kind).distinct().toList();
        return kinds.size() == 1
                ? kinds.get(0)
                : Arrays.stream(agents)
                        .map(agent -> agent.name().toLowerCase(Locale.ROOT) + " " + kind(agent))
                        .collect(Collectors.joining(", "));
    }

    @Override
    public void close() {
        // Each is closed whatever the others do, the last named first.
        try (ownDisplay;
                ownEmbedder;
                KnowledgeGraph opened = graph) {
            try {
                slots.forEach(DeviceSlot::close);
            } finally {
                models.values().forEach(Model::close);
            }
        }
    }

    private String kind(Agent agent) {
        if ((agent == Agent.PLANNER ? options.planner : agent == Agent.PLAYER ? options.player : options.detector)
                != null) {
            return "own";
        }
        ModelSettings settings = options.models.get(agent);
        return settings == null ? "builtin" : settings.label();
    }

    /** A wrong --app or a missing phone should not have to wait for the graph. */
    private void failIfNoDeviceIsLeft() {
        if (slots.stream().allMatch(DeviceSlot::failed)) {
            slots();
        }
    }
}
