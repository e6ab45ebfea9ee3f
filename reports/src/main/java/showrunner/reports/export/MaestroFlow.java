package showrunner.reports.export;

import static showrunner.reports.export.Literals.comment;
import static showrunner.reports.export.Literals.quoted;

import java.util.ArrayList;
import java.util.List;
import showrunner.device.Point;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;

/** A finding's shortest steps as a Maestro flow that passes once the bug is fixed. */
final class MaestroFlow {
    private static final String RETURN_TO_APP = "- launchApp: {stopApp: false}";
    private static final String CRASH_DIALOG = ".*(keeps stopping|has stopped|isn.t responding).*";

    private final TypedParts typing;

    MaestroFlow(TypedParts typing) {
        this.typing = typing;
    }

    String of(Dossier dossier) {
        Finding finding = dossier.finding();
        List<ExportedMove> cues = ExportedMove.of(dossier);
        List<String> lines = new ArrayList<>();
        lines.add("# From the Showrunner finding " + finding.id() + ".");
        finding.preconditions().forEach(given -> lines.add("# Given: " + comment(given)));
        lines.add("appId: " + quoted(unscripted(finding.app())));
        lines.add("name: " + quoted(unscripted(finding.summary())));
        lines.add("---");
        lines.add("- launchApp: {clearState: true}");
        for (ExportedMove cue : cues) {
            lines.add("# " + comment(cue.move().sentence()));
            lines.add(command(cue));
        }
        lines.add("# Expected: " + comment(finding.expected()));
        lines.addAll(assertions(finding, cues));
        return String.join("\n", lines) + "\n";
    }

    private String command(ExportedMove cue) {
        return switch (cue.kind()) {
            case TAP -> "- tapOn: " + selector(cue);
            case LONG_TAP -> "- longPressOn: " + selector(cue);
            case DOUBLE_TAP -> "- doubleTapOn: " + selector(cue);
            case INPUT -> input(cue);
            case SCROLL, SWIPE ->
                "- swipe: {start: " + point(cue.path().from()) + ", end: "
                        + point(cue.path().to()) + "}";
            case HOME -> "- pressKey: Home";
            case ENTER -> "- pressKey: Enter";
            case BACK -> "- back";
            case LANDSCAPE -> "- setOrientation: LANDSCAPE_LEFT";
            case PORTRAIT -> "- setOrientation: PORTRAIT";
            // Maestro has no pause, so this waits for something that never comes.
            case WAIT ->
                "- extendedWaitUntil: {visible: {id: \"never\"}, timeout: " + cue.millis() + ", optional: true}";
            case LAUNCH -> RETURN_TO_APP;
            case BACKGROUND -> "- pressKey: Home\n" + RETURN_TO_APP;
            case RESTART -> "- launchApp";
            case AIRPLANE_MODE -> "- setAirplaneMode: " + (cue.on() ? "enabled" : "disabled");
            case DARK_MODE -> "- setDarkMode: " + (cue.on() ? "enabled" : "disabled");
            case FONT_SCALE -> "# Maestro cannot change the font scale: set it on the device first.";
        };
    }

    private String input(ExportedMove cue) {
        List<String> commands = new ArrayList<>();
        if (cue.aimed()) {
            commands.add("- tapOn: " + selector(cue));
        }
        commands.add("- eraseText");
        if (!cue.value().isEmpty()) {
            typing.parts(cue.value(), MaestroFlow::unscripted, name -> "${" + name + "}")
                    .forEach(part -> commands.add("- inputText: " + quoted(part)));
        }
        return String.join("\n", commands);
    }

    private static List<String> assertions(Finding finding, List<ExportedMove> cues) {
        Assertions assertions = Assertions.of(finding);
        List<String> lines = new ArrayList<>();
        if (assertions.crash()) {
            lines.add("- assertNotVisible: " + quoted(CRASH_DIALOG));
            // Android shows that dialog only for a repeated crash; after the first, the app is simply gone.
            if (cues.stream()
                    .map(cue -> cue.move().control())
                    .anyMatch(used -> used != null && !used.id().isEmpty())) {
                lines.add("- assertVisible: {id: " + quoted(pattern(finding.app()) + ":id/.*") + "}");
            }
        }
        assertions.visible().ifPresent(text -> lines.add("- assertVisible: " + quoted(".*" + pattern(text) + ".*")));
        assertions.absent().ifPresent(text -> lines.add("- assertNotVisible: " + quoted(".*" + pattern(text) + ".*")));
        if (assertions.missing()) {
            lines.add("- assertTrue: {condition: \"${false}\", label: \"Replace this with an assertion\"}");
        }
        return lines;
    }

    private static String selector(ExportedMove cue) {
        return cue.locator()
                .map(locator -> (locator.by() == Locator.By.TEXT ? "{text: " : "{id: ")
                        + quoted(pattern(locator.value()))
                        + (locator.index() == 0 ? "}" : ", index: " + locator.index() + "}"))
                .orElse("{point: " + point(cue.path().to()) + "}");
    }

    private static String point(Point percent) {
        return "\"" + percent.x() + "%," + percent.y() + "%\"";
    }

    /** Maestro reads a selector as a regular expression. */
    private static String pattern(String text) {
        return text.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0");
    }

    /** Maestro runs whatever stands in a dollar sign and braces as JavaScript, unless a backslash comes first. */
    private static String unscripted(String text) {
        return text.replaceAll("\\$\\{(?=[^$}]*+})", "\\\\$0");
    }
}
