package showrunner.checks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.DeviceEvent;
import showrunner.language.Words;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Text that was meant for a programmer reached the user: null, NaN, an exception, an unfilled placeholder. */
final class RawTextCheck implements Check {
    private static final Pattern RAW = Pattern.compile("(?<![\\w./=-])(?:null|NaN|undefined)(?![\\w/=-])"
            + "|\\b(?:[a-z]\\w{1,30}\\.){2,8}[A-Z]\\w{0,60}(?:Exception|Error)\\b"
            + "|\\b[A-Z][a-z]\\w{0,60}Exception:"
            + "|\\b(?:[a-z]\\w{1,30}\\.){2,8}[A-Z][\\w$]{0,60}@\\p{XDigit}{5,8}\\b"
            + "|(?<![\\w%])%(?:\\d\\$)?[sd](?!\\w)");

    /** In running prose, such as help or release notes, these words are the subject and not a fault. */
    private static final int MOST_WORDS = 12;

    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        View view = transition.after();
        List<String> typed = trace.transitions().stream()
                .filter(earlier -> earlier.kind() == ActionKind.INPUT)
                .flatMap(earlier -> Stream.ofNullable(earlier.move().action().value()))
                .toList();
        Map<String, Suspicion> found = new LinkedHashMap<>();
        view.screen()
                .nodes()
                .forEach(node -> raw(node.text(), typed)
                        .map(raw -> suspicion(view, node.id().replaceAll(".*/", ""), node.text(), raw, typed)
                                .marking(node.bounds()))
                        .ifPresent(suspicion -> found.putIfAbsent(suspicion.fingerprint(), suspicion)));
        for (String toast : transition.texts(DeviceEvent.Kind.TOAST)) {
            raw(toast, typed)
                    .map(raw -> suspicion(transition.before(), "toast", toast, raw, typed))
                    .ifPresent(suspicion -> found.putIfAbsent(suspicion.fingerprint(), suspicion));
        }
        return List.copyOf(found.values());
    }

    private static Optional<String> raw(String text, List<String> typed) {
        boolean prose = text.split("\\s+").length > MOST_WORDS;
        return RAW.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(raw -> typed.stream().noneMatch(value -> value.contains(raw)))
                .filter(raw -> !prose || (raw.contains("Exception") && text.indexOf(raw) < 60))
                .findFirst();
    }

    private static Suspicion suspicion(View view, String where, String text, String raw, List<String> typed) {
        var wording = new Suspicion.Wording(
                Phrases.screen(view) + " shows raw " + Words.quote(raw),
                "Only text that is meant for users is shown.",
                "The screen shows " + Words.quote(text) + ".");
        Suspicion here = Suspicion.of("raw-text", view, where, 0.75, wording)
                .as(Finding.Kind.DISPLAY)
                .unwanted(text);
        // One exception is one bug, on whichever screen its text comes up.
        return ErrorText.signature(text, typed)
                .map(error -> here.causedBy(List.of(error)))
                .orElse(here);
    }
}
