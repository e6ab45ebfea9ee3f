package showrunner.graph.map.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Screen;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.map.MapEdge;

/** DroidBot's {@code utg.js}, with the hierarchies and pictures in {@code states/} and the events' details beside them. */
final class DroidBotCrawl {
    private static final Pattern STATE = Pattern.compile("(states/.*)\\.json");
    private static final Pattern EVENTS = Pattern.compile("(events/.*\\.json|events\\.jsonl)");

    /** As in {@code TouchEvent(state=1f, view=9c(MainActivity/Button-Save))}. */
    private static final Pattern VIEW =
            Pattern.compile("view=(\\w++)(?:\\([^/]*+/[^-]*+-(.*?)\\)[,)])?", Pattern.DOTALL);

    private static final Pattern ARGUMENT = Pattern.compile(", (?:text|name|direction)=(.*)\\)\\z", Pattern.DOTALL);
    private static final Map<String, ActionKind> KINDS = Map.ofEntries(
            Map.entry("touch", ActionKind.TAP),
            Map.entry("select", ActionKind.TAP),
            Map.entry("unselect", ActionKind.TAP),
            Map.entry("long_touch", ActionKind.LONG_TAP),
            Map.entry("set_text", ActionKind.INPUT),
            Map.entry("scroll", ActionKind.SCROLL),
            Map.entry("intent", ActionKind.LAUNCH),
            Map.entry("key BACK", ActionKind.BACK),
            Map.entry("key HOME", ActionKind.HOME),
            Map.entry("key ENTER", ActionKind.ENTER));

    private final CrawlFiles files;
    private final Survey survey = new Survey("DroidBot");
    private final Map<String, JsonNode> states = new HashMap<>();
    private final Map<String, JsonNode> touchedViews = new HashMap<>();

    DroidBotCrawl(CrawlFiles files) {
        this.files = files;
    }

    Crawl read(JsonNode root) {
        files.matching(STATE).values().stream()
                .flatMap(this::records)
                .forEach(state -> states.put(Views.text(state.path("state_str")), state));
        files.matching(EVENTS).values().stream()
                .flatMap(this::records)
                .forEach(event -> touchedViews.put(Views.text(event.path("event_str")), event.at("/event/view")));
        root.path("nodes").forEach(this::addScreen);
        String app = Views.text(root.path("app_package"));
        // The first state is often the launcher's.
        root.path("nodes")
                .valueStream()
                .filter(node -> app.isEmpty() || app.equals(Views.text(node.path("package"))))
                .findFirst()
                .ifPresent(first -> survey.add(MapEdge.start(Views.text(first.path("id")))));
        for (JsonNode edge : root.path("edges")) {
            String from = Views.text(edge.path("from"));
            String to = Views.text(edge.path("to"));
            if (survey.has(from) && survey.has(to)) {
                edge.path("events").forEach(event -> addAction(event, from, to));
            } else {
                survey.lack("Screens that actions name but the graph lacks", survey.has(from) ? to : from);
            }
        }
        return survey.finish(root.path("nodes").toString());
    }

    private Stream<JsonNode> records(Path file) {
        try {
            if (!file.toString().endsWith(".jsonl")) {
                return Stream.of(CrawlFiles.json(file));
            }
            return CrawlFiles.text(file).lines().map(line -> CrawlFiles.parse(line, file)).toList().stream();
        } catch (BadGraphInputException damaged) {
            survey.lack("Files that could not be read", file.toString());
            return Stream.empty();
        }
    }

    private void addScreen(JsonNode node) {
        String id = Views.text(node.path("id"));
        String named = Views.text(node.path("activity"));
        String activity = named.startsWith(".") ? Views.text(node.path("package")) + named : named;
        Optional<Screen> screen = Optional.ofNullable(states.get(id))
                .flatMap(state -> new Views(state.path("views"))
                        .screen(
                                state.path("width").asInt(),
                                state.path("height").asInt(),
                                activity));
        if (!id.isEmpty()) {
            survey.screen(
                    id,
                    activity,
                    screen,
                    files.named(Views.text(node.path("image"))).filter(this::isPicture));
        }
    }

    private boolean isPicture(Path file) {
        return file.toString().matches("(?is).*\\.(png|jpe?g)");
    }

    private void addAction(JsonNode event, String from, String to) {
        String description = Views.text(event.path("event_str"));
        String argument = ARGUMENT.matcher(description)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        String named = Views.text(event.path("event_type"));
        String type = named.equals("key") ? named + " " + argument : named;
        ActionKind kind = KINDS.get(type);
        if (kind == null || (kind == ActionKind.LAUNCH && description.contains("force-stop"))) {
            survey.lack("Kinds of action that were left out", kind == null ? type : "force-stop");
            return;
        }
        Direction direction = Stream.of(Direction.values())
                .filter(way -> kind == ActionKind.SCROLL && way.name().equalsIgnoreCase(argument))
                .findFirst()
                .orElse(null);
        survey.add(new MapEdge(
                from,
                kind,
                control(description, kind, from),
                kind == ActionKind.INPUT ? argument : null,
                direction,
                to));
    }

    private @Nullable ControlRef control(String description, ActionKind kind, String screen) {
        Matcher named = VIEW.matcher(description);
        if (!named.find()) {
            return null;
        }
        Optional<JsonNode> recorded =
                Optional.ofNullable(touchedViews.get(description)).filter(JsonNode::isObject);
        return recorded.map(Views::bounds)
                .or(() -> Optional.ofNullable(states.get(screen))
                        .flatMap(state -> new Views(state.path("views")).withHash(named.group(1))))
                .flatMap(view -> survey.control(screen, view))
                .or(() -> recorded.map(view -> Survey.described(
                        kind,
                        Views.text(view.path(view.hasNonNull("text") ? "text" : "content_description")),
                        Views.text(view.path("resource_id")))))
                .orElseGet(() -> Survey.described(kind, Objects.requireNonNullElse(named.group(2), ""), ""));
    }
}
