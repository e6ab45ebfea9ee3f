package showrunner.reports.export;

import static showrunner.reports.export.Literals.comment;
import static showrunner.reports.export.Literals.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.Point;
import showrunner.text.Resource;

/** A finding's shortest steps, or a story's, as a JUnit 5 test for the Appium Java client. */
final class AppiumClass {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final String INDENT = "\n        ";

    private final TypedParts typing;

    AppiumClass(TypedParts typing) {
        this.typing = typing;
    }

    static String name(ExportedTest test) {
        return (test.kind().equals("story") ? "Story_" : "Finding")
                + test.safeId().replace('-', '_') + "Test";
    }

    String of(ExportedTest test) {
        List<String> body = new ArrayList<>();
        test.preconditions().forEach(given -> body.add("// Given: " + comment(given)));
        for (int at = 0; at < test.moves().size(); at++) {
            ExportedMove cue = test.moves().get(at);
            test.after(at).forEach(point -> check(point, body));
            body.add("// " + comment(cue.move().sentence()));
            body.add(statement(cue) + ";");
        }
        test.after(test.moves().size()).forEach(point -> check(point, body));
        Map<String, String> slots = Map.of(
                "source",
                test.kind() + " " + test.safeId(),
                "method",
                test.kind().equals("story") ? "theStoryPasses" : "theBugStaysFixed",
                "name",
                name(test),
                "app",
                quoted(test.app()),
                "summary",
                quoted(test.summary()),
                "body",
                String.join(INDENT, body));
        return SLOT.matcher(Resource.text(AppiumClass.class, "appium-test.java.txt"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")));
    }

    private static void check(ExportedTest.Checkpoint point, List<String> body) {
        body.add((point.assertions().isEmpty() ? "// Not asserted: " : "// Expected: ") + comment(point.expected()));
        for (Assertions assertions : point.assertions()) {
            body.add("assertNoCrash();");
            assertions.visible().ifPresent(text -> body.add("assertShown(" + quoted(text) + ", true);"));
            assertions.absent().ifPresent(text -> body.add("assertShown(" + quoted(text) + ", false);"));
            if (assertions.missing()) {
                body.add("Assertions.fail(\"Replace this with an assertion\");");
            }
        }
    }

    private String statement(ExportedMove cue) {
        return switch (cue.kind()) {
            case TAP -> "touch(\"clickGesture\", " + place(cue) + ")";
            case LONG_TAP -> "touch(\"longClickGesture\", " + place(cue) + ")";
            case DOUBLE_TAP -> "touch(\"doubleClickGesture\", " + place(cue) + ")";
            case INPUT ->
                (cue.aimed() ? "touch(\"clickGesture\", " + place(cue) + ");" + INDENT : "") + "type("
                        + String.join(" + ", typing.parts(cue.value(), Literals::quoted, AppiumClass::secret)) + ")";
            case SCROLL, SWIPE ->
                "closeKeyboard();" + INDENT + "drag(" + percent(cue.path().from()) + ", "
                        + percent(cue.path().to()) + ")";
            case HOME -> "press(AndroidKey.HOME)";
            case ENTER -> "press(AndroidKey.ENTER)";
            case BACK -> "closeKeyboard();" + INDENT + "press(AndroidKey.BACK)";
            case LANDSCAPE -> "rotate(ScreenOrientation.LANDSCAPE)";
            case PORTRAIT -> "rotate(ScreenOrientation.PORTRAIT)";
            case WAIT -> "Thread.sleep(" + cue.millis() + ")";
            case LAUNCH -> "driver.activateApp(APP)";
            case BACKGROUND ->
                "press(AndroidKey.HOME);" + INDENT + "Thread.sleep(2000);" + INDENT + "driver.activateApp(APP)";
            case RESTART ->
                "mobile(\"terminateApp\", Map.of(\"appId\", APP, \"timeout\", 10_000));" + INDENT
                        + "driver.activateApp(APP)";
            case AIRPLANE_MODE -> "airplaneMode(" + cue.on() + ")";
            case DARK_MODE -> "darkMode(" + cue.on() + ")";
            case FONT_SCALE ->
                "fontScale(" + quoted(cue.value().matches("\\d(\\.\\d{1,3})?") ? cue.value() : "1") + ")";
        };
    }

    private static String secret(String name) {
        return "secret(" + quoted(name) + ")";
    }

    private static String place(ExportedMove cue) {
        return cue.locator()
                .map(locator -> (locator.by() == Locator.By.TEXT ? "text(" : "id(") + quoted(locator.value()) + ", "
                        + locator.index() + ")")
                .orElse(percent(cue.path().to()));
    }

    private static String percent(Point point) {
        return "percent(" + point.x() + ", " + point.y() + ")";
    }
}
