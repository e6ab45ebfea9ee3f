package showrunner.reports.export;

import static showrunner.reports.export.Literals.comment;
import static showrunner.reports.export.Literals.quoted;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import showrunner.device.ActionKind;
import showrunner.device.Point;

/** A finding's shortest steps, or a story's, as a Maestro flow that passes while the app is right. */
final class MaestroFlow {
    /** Without a list of permissions, every launch grants them all. */
    private static final String RETURN_TO_APP = "- launchApp: {stopApp: false, permissions: {}}";

    /** On Android, hideKeyboard presses Back whether or not there is a keyboard. */
    private static final String CLOSE_KEYBOARD =
            "- runFlow: {when: {visible: {id: \"android:id/inputArea\"}}, commands: [hideKeyboard]}";

    private static final Set<ActionKind> TOUCHES = EnumSet.of(
            ActionKind.TAP,
            ActionKind.LONG_TAP,
            ActionKind.DOUBLE_TAP,
            ActionKind.INPUT,
            ActionKind.SCROLL,
            ActionKind.SWIPE);

    /** As many characters as eraseText takes unless it is told a number. */
    private static final int USUAL_ERASURE = 50;

    /** As many characters as fit left of the middle of a narrow field. */
    private static final int LEFT_OF_A_TAP = 10;

    private static final String CRASH_DIALOG = ".*(keeps stopping|has stopped|isn.t responding).*";

    private static final int TOAST_MILLIS = 4_000;

    private final TypedParts typing;

    MaestroFlow(TypedParts typing) {
        this.typing = typing;
    }

    String of(ExportedTest test) {
        List<ExportedMove> cues = test.moves();
        List<String> lines = new ArrayList<>();
        lines.add("# From the Showrunner " + test.kind() + " " + comment(test.id()) + ".");
        test.preconditions().forEach(given -> lines.add("# Given: " + comment(given)));
        lines.add("appId: " + quoted(unscripted(test.app())));
        lines.add("name: " + quoted(unscripted(test.summary())));
        lines.addAll(restoration(cues));
        lines.add("---");
        for (String secret : secrets(cues)) {
            lines.add("- assertTrue: {condition: " + quoted("${!!(" + variable(secret) + ")}") + ", label: "
                    + quoted("MAESTRO_" + secret + " is set") + "}");
        }
        // A run grants each permission when it is asked for, unless a step answers the prompt.
        boolean asked = cues.stream().anyMatch(ExportedMove::answersPermissionPrompt);
        lines.add("- launchApp: {clearState: true, permissions: {all: " + (asked ? "unset" : "allow") + "}}");
        boolean typed = false;
        for (int at = 0; at < cues.size(); at++) {
            ExportedMove cue = cues.get(at);
            lines.addAll(checkpoints(test, at));
            lines.add("# " + comment(cue.move().sentence()));
            boolean touches = TOUCHES.contains(cue.kind()) && cue.aimed();
            if (cue.kind() == ActionKind.BACK || (typed && touches)) {
                lines.add(CLOSE_KEYBOARD);
            }
            typed = cue.kind() == ActionKind.INPUT || (typed && !touches);
            lines.add(command(cue));
        }
        lines.addAll(checkpoints(test, cues.size()));
        return String.join("\n", lines) + "\n";
    }

    /** What the person who runs the flow must do for it. */
    List<String> notes(ExportedTest test) {
        List<ExportedMove> cues = test.moves();
        String id = test.id();
        List<String> notes = new ArrayList<>();
        secrets(cues)
                .forEach(secret ->
                        notes.add("The flow of " + id + " types a secret. Set MAESTRO_" + secret + " for it."));
        if (has(cues, ActionKind.DARK_MODE)) {
            notes.add("The flow of " + id + " switches dark mode, which Maestro 2.8 and older cannot.");
        }
        if (has(cues, ActionKind.FONT_SCALE)) {
            notes.add("The flow of " + id + " needs another font scale, which Maestro cannot set. Set it on the "
                    + "device first, or use --format appium.");
        }
        return notes;
    }

    private List<String> secrets(List<ExportedMove> cues) {
        return cues.stream()
                .filter(cue -> cue.kind() == ActionKind.INPUT)
                .flatMap(cue -> typing.secretsIn(cue.value()))
                .distinct()
                .toList();
    }

    /** Maestro takes from the shell only what begins with its own name. The plain name is for its -e flag. */
    private static String variable(String secret) {
        return secret + " || MAESTRO_" + secret;
    }

    private static boolean has(List<ExportedMove> cues, ActionKind kind) {
        return cues.stream().anyMatch(cue -> cue.kind() == kind);
    }

    /** So that the next flow does not start offline or on its side. */
    private static List<String> restoration(List<ExportedMove> cues) {
        List<String> lines = new ArrayList<>(List.of("onFlowComplete:"));
        if (has(cues, ActionKind.LANDSCAPE)) {
            lines.add("  - setOrientation: PORTRAIT");
        }
        if (has(cues, ActionKind.AIRPLANE_MODE)) {
            lines.add("  - setAirplaneMode: disabled");
        }
        if (has(cues, ActionKind.DARK_MODE)) {
            lines.add("  - setDarkMode: disabled");
        }
        return lines.size() == 1 ? List.of() : lines;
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
            case WAIT -> "- " + pause(cue.millis());
            case LAUNCH -> RETURN_TO_APP;
            case BACKGROUND -> "- pressKey: Home\n" + RETURN_TO_APP;
            case RESTART -> "- launchApp: {permissions: {}}";
            case AIRPLANE_MODE -> "- setAirplaneMode: " + (cue.on() ? "enabled" : "disabled");
            case DARK_MODE -> "- setDarkMode: " + (cue.on() ? "enabled" : "disabled");
            case FONT_SCALE -> "# Maestro cannot change the font scale: set it on the device first.";
        };
    }

    private String input(ExportedMove cue) {
        List<String> commands = new ArrayList<>();
        String erase = "eraseText: " + Math.max(USUAL_ERASURE, cue.erased());
        if (cue.aimed() && cue.erased() > LEFT_OF_A_TAP) {
            // The tap puts the caret inside a long text, and only what is left of it is erased.
            commands.add("- repeat: {times: " + (Math.min(cue.erased() / LEFT_OF_A_TAP, 20) + 1)
                    + ", commands: [{tapOn: " + selector(cue) + "}, {" + erase + "}]}");
        } else {
            if (cue.aimed()) {
                commands.add("- tapOn: " + selector(cue));
            }
            commands.add("- " + erase);
        }
        if (!cue.value().isEmpty()) {
            typing.parts(cue.value(), MaestroFlow::unscripted, name -> "${" + variable(name) + "}")
                    .forEach(part -> commands.add("- inputText: " + quoted(part)));
        }
        return String.join("\n", commands);
    }

    private static List<String> checkpoints(ExportedTest test, int moves) {
        List<String> lines = new ArrayList<>();
        for (ExportedTest.Checkpoint point : test.after(moves)) {
            lines.add((point.assertions().isEmpty() ? "# Not asserted: " : "# Expected: ") + comment(point.expected()));
            point.assertions().forEach(assertions -> lines.addAll(assertions(assertions, test)));
        }
        return lines;
    }

    private static List<String> assertions(Assertions assertions, ExportedTest test) {
        List<String> lines = new ArrayList<>();
        if (assertions.crash()) {
            lines.add("- assertNotVisible: " + quoted(CRASH_DIALOG));
            // Android shows that dialog only for a repeated crash; after the first, the app is simply gone.
            if (test.moves().stream()
                    .map(cue -> cue.move().control())
                    .anyMatch(used -> used != null && !used.id().isEmpty())) {
                lines.add("- assertVisible: {id: " + quoted(pattern(test.app()) + ":id/.*") + "}");
            }
        }
        assertions.visible().ifPresent(text -> lines.add(assertVisible(text)));
        assertions.absent().ifPresent(text -> lines.add("- assertNotVisible: " + quoted(".*" + pattern(text) + ".*")));
        if (assertions.missing()) {
            lines.add("- assertTrue: {condition: \"${false}\", label: \"Replace this with an assertion\"}");
        }
        return lines;
    }

    /** Maestro sees toasts too, and "Added Milk" does not show that Milk is listed. So those are waited out. */
    private static String assertVisible(String text) {
        return "- runFlow: {when: {notVisible: " + quoted(pattern(text)) + "}, commands: [{" + pause(TOAST_MILLIS)
                + "}, {assertVisible: " + quoted(".*" + pattern(text) + ".*") + "}]}";
    }

    /** Maestro has no pause, so this waits for something that never comes. */
    private static String pause(long millis) {
        return "extendedWaitUntil: {visible: {id: \"never\"}, timeout: " + millis + ", optional: true}";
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
