package showrunner.graph.map.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Screen;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.map.MapEdge;

/** Firebase Robo's {@code actions.json}, with a picture and a decoded hierarchy for each numbered screen. */
final class RoboCrawl {
    /** As in Robo's own folder, or as the Firebase console names a download. */
    private static final Pattern PICTURE = Pattern.compile("(?:.*[/_])?(\\d{1,9})\\.(?:png|jpe?g)");

    private static final Pattern HIERARCHY = Pattern.compile("(?:.*[/_])?(\\d{1,9})\\.json");
    private static final Map<String, ActionKind> KINDS = Map.of(
            "TAP", ActionKind.TAP,
            "LONG_PRESS", ActionKind.LONG_TAP,
            "DOUBLE_TAP", ActionKind.DOUBLE_TAP,
            "TYPE_TEXT", ActionKind.INPUT,
            "SWIPE", ActionKind.SCROLL,
            "BACK", ActionKind.BACK,
            "HOME", ActionKind.HOME,
            "ENTER", ActionKind.ENTER);

    private final Survey survey = new Survey("Firebase Robo");
    private final Map<String, Path> pictures;
    private final Map<String, Path> hierarchies;
    private final Map<String, Views> views = new HashMap<>();

    RoboCrawl(CrawlFiles files) {
        pictures = files.matching(PICTURE);
        hierarchies = files.matching(HIERARCHY);
    }

    Crawl read(JsonNode root) {
        for (JsonNode event : root.path("events")) {
            String from = Views.text(event.path("sourceScreenId"));
            String to = Views.text(event.path("destinationScreenId"));
            if (from.isEmpty() || to.isEmpty()) {
                continue;
            }
            if (event.has("launch") && !survey.has(from) && !pictures.containsKey(from)) {
                survey.outside(from);
            }
            addScreen(from);
            addScreen(to);
            if (event.path("executionResult").asText("SUCCESS").equals("SUCCESS")) {
                addAction(event, from, to);
            }
        }
        return survey.finish(root.toString());
    }

    private void addScreen(String id) {
        if (survey.has(id)) {
            return;
        }
        Optional<Screen> screen = Optional.empty();
        Path file = hierarchies.get(id);
        try {
            if (file != null) {
                JsonNode capture = CrawlFiles.json(file);
                JsonNode window = capture.path("windows")
                        .valueStream()
                        .filter(each -> each.path("active").asBoolean())
                        .findFirst()
                        .orElse(capture.path("windows").path(0));
                var tree = new Views(window.path("views"));
                views.put(id, tree);
                screen = tree.screen(
                        capture.path("width").asInt(), capture.path("height").asInt(), "");
            }
        } catch (BadGraphInputException damaged) {
            survey.lack("Files that could not be read", String.valueOf(file));
        }
        survey.screen(id, "", screen, Optional.ofNullable(pictures.get(id)));
    }

    private void addAction(JsonNode event, String from, String to) {
        JsonNode target = event.path("target");
        String type = Views.text((target.isObject() ? target : event.path("system")).path("type"));
        ActionKind kind = event.has("launch") ? ActionKind.LAUNCH : type.isEmpty() ? ActionKind.WAIT : KINDS.get(type);
        if (kind == null) {
            survey.lack("Kinds of action that were left out", type);
        } else if (kind != ActionKind.WAIT || !from.equals(to)) {
            String value = switch (kind) {
                case INPUT -> Views.text(target.path("enterTextString"));
                case WAIT ->
                    Long.toString(
                            Math.round(1000 * event.at("/wait/durationSeconds").asDouble(1)));
                default -> null;
            };
            // Robo does not record which way it swiped. Forward is the way to what a screen does not yet show.
            Direction direction = kind == ActionKind.SCROLL ? Direction.DOWN : null;
            survey.add(new MapEdge(
                    from, kind, target.isObject() ? control(target, kind, from) : null, value, direction, to));
        }
    }

    private ControlRef control(JsonNode target, ActionKind kind, String screen) {
        JsonNode details = target.path("targetDetails");
        String label = Views.text(details.path(details.has("textLabel") ? "textLabel" : "contentDescription"));
        return Optional.ofNullable(views.get(screen))
                .flatMap(tree -> tree.at(Views.text(target.path("childSequence"))))
                .flatMap(view -> survey.control(screen, view))
                .orElseGet(() -> Survey.described(kind, label, Views.text(details.path("resourceName"))));
    }
}
