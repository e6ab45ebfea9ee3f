package showrunner.graph.map.crawl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** One small crawl of a notes app, as each tool writes it. */
final class Samples {
    private Samples() {}

    static Map<String, String> robo() {
        return new TreeMap<>(Map.of(
                "actions.json",
                """
                {"events": [
                  {"sourceScreenId": "0", "destinationScreenId": "1", "launch": {}},
                  {"sourceScreenId": "1", "destinationScreenId": "2", "target": {"type": "TAP", "childSequence": "0.0"}},
                  {"sourceScreenId": "2", "destinationScreenId": "2",
                   "target": {"type": "TYPE_TEXT", "enterTextString": "Milk", "targetDetails": {"resourceName": "notes:id/title"}}},
                  {"sourceScreenId": "2", "destinationScreenId": "1", "executionResult": "FAILURE", "target": {"type": "TAP"}},
                  {"sourceScreenId": "2", "destinationScreenId": "3", "system": {"type": "BACK"}}]}""",
                "screens/1.json",
                roboScreen("New note"),
                "screens/1.png",
                "",
                "screens/2.json",
                roboScreen("Save"),
                "screens/2.png",
                ""));
    }

    private static String roboScreen(String button) {
        return """
                {"width": 400, "height": 800, "windows": [{"active": true, "views": [
                  {"id": 0, "child_ids": [1, 2], "bounds": [0, 0, 400, 800], "package_name": "notes",
                   "accessibility_class_name": "android.widget.FrameLayout", "enabled": true},
                  {"id": 1, "text": "%s", "bounds": [10, 700, 200, 780], "package_name": "notes", "resource_name": "notes:id/%s",
                   "accessibility_class_name": "android.widget.Button", "clickable": true, "enabled": true},
                  {"id": 2, "text": "%1$s", "bounds": [10, 30, 200, 80], "package_name": "notes", "resource_name": "notes:id/title",
                   "accessibility_class_name": "android.widget.TextView", "enabled": true}]}]}""".formatted(button, button.replace(' ', '_'));
    }

    static Map<String, String> droidBot() {
        return new TreeMap<>(Map.of("utg.js", """
                var utg = {"nodes": [
                  {"id": "a", "package": "notes", "activity": ".ListActivity", "image": "C:\\\\out\\\\states\\\\screen_1.png"},
                  {"id": "b", "package": "notes", "activity": ".EditActivity", "image": "../secret.png"}],
                 "edges": [
                  {"from": "a", "to": "b", "events": [
                    {"event_type": "touch", "event_str": "TouchEvent(state=a, view=v1(ListActivity/Button-New note))"}]},
                  {"from": "b", "to": "a", "events": [{"event_type": "key", "event_str": "KeyEvent(state=b, name=BACK)"}]},
                  {"from": "b", "to": "gone", "events": []}]}""", "states/screen_1.png", "", "states/state_1.json", """
                {"state_str": "a", "width": 400, "height": 800, "views": [
                  {"temp_id": 0, "children": [1, 0], "bounds": [[0, 0], [400, 800]], "package": "notes",
                   "class": "android.widget.FrameLayout", "enabled": true},
                  {"temp_id": 1, "children": [0], "view_str": "v1", "text": "New note", "bounds": [[10, 700], [200, 780]],
                   "package": "notes", "class": "android.widget.Button", "clickable": true, "enabled": true}]}"""));
    }

    static Path write(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        return folder;
    }
}
