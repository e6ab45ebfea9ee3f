package showrunner.reports.finding;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.reports.evidence.CrashTrace;
import showrunner.reports.evidence.Move;
import showrunner.reports.text.Plain;

/**
 * Something about a finding that points at its cause.
 *
 * @param key equal for findings that have it in common
 * @param reason says so to a reader
 */
public record CauseClue(Kind kind, String key, String reason) {
    /** The strongest comes first. */
    public enum Kind {
        CRASH_FRAME,
        FIRST_SUSPECT,
        CONTROL,
        INPUT
    }

    /** A text that was typed earlier only made the data that the bug needs. */
    private static final int MOVES_SINCE_TYPING = 3;

    private static final List<String> DIALOG_BUTTONS = List.of("button1", "button2", "button3");
    private static final int LONGEST_QUOTE = 40;

    public static List<CauseClue> of(Finding finding) {
        if (finding.kind() == Finding.Kind.SUGGESTION) {
            return List.of();
        }
        Optional<CrashTrace> crash = Optional.ofNullable(finding.crash()).map(CrashTrace::ofJava);
        Stream<CauseClue> frame = crash.filter(CrashTrace::inApp).stream()
                .map(trace -> trace.frames().get(0))
                .map(method -> clue(Kind.CRASH_FRAME, finding, method, "they stop in " + withoutPackage(method)));
        Stream<CauseClue> suspect = finding.suspects().stream()
                .limit(1)
                .map(first ->
                        clue(Kind.FIRST_SUSPECT, finding, first.place(), "their first suspect is " + first.place()));
        String symptom = crash.map(trace -> trace.exception() + trace.message()).orElse(finding.check());
        Stream<CauseClue> input = typed(finding.moves()).stream()
                .map(text ->
                        clue(Kind.INPUT, finding, symptom + "\n" + text, "they fail alike on the text " + quote(text)));
        return Stream.of(frame, suspect, controls(finding), input)
                .flatMap(clues -> clues)
                .toList();
    }

    private static String withoutPackage(String method) {
        return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
    }

    /** A display fault is there whichever control opened its screen. */
    private static Stream<CauseClue> controls(Finding finding) {
        if (finding.kind() == Finding.Kind.DISPLAY || finding.screenId().isEmpty()) {
            return Stream.empty();
        }
        Assertion fixed = finding.repro().assertion();
        return Stream.of(fixed.absent(), fixed.visible(), lastTouched(finding.moves()))
                .filter(label -> !label.isBlank())
                .distinct()
                .map(label -> clue(
                        Kind.CONTROL,
                        finding,
                        finding.screenId() + "\n" + label,
                        "they have to do with " + quote(label) + " and the screen " + quote(finding.screenName())));
    }

    /** Every dialog has an OK, so the control that opened it stands for it. */
    private static String lastTouched(List<Move> moves) {
        for (int i = moves.size() - 1; i >= 0; i--) {
            ControlRef control = moves.get(i).control();
            if (control == null || !DIALOG_BUTTONS.contains(control.id())) {
                return control == null ? "" : control.label();
            }
        }
        return "";
    }

    private static Optional<String> typed(List<Move> moves) {
        return moves.stream()
                .skip(Math.max(0, moves.size() - MOVES_SINCE_TYPING))
                .filter(move -> move.action().kind() == ActionKind.INPUT)
                .map(move -> Objects.requireNonNullElse(move.action().value(), ""))
                .reduce((earlier, later) -> later);
    }

    private static CauseClue clue(Kind kind, Finding finding, String key, String reason) {
        return new CauseClue(kind, finding.app() + "\n" + key, reason);
    }

    private static String quote(String text) {
        return '"' + Plain.line(text, LONGEST_QUOTE) + '"';
    }
}
