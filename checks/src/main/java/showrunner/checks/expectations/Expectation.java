package showrunner.checks.expectations;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.checks.Phrases;
import showrunner.checks.Suspicion;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.ListItem;
import showrunner.trace.Trace;
import showrunner.trace.View;

/**
 * What an "Expect:" line says, as far as it can be checked with no model: that quoted texts are shown or not shown,
 * that a named control is on, off, enabled or disabled, or that a count is right. Anything more is left unchecked, and
 * never guessed at.
 */
public final class Expectation {
    /** The key under which a finding's probe holds the expectation. */
    public static final String PROBE = "expect";

    private static final Pattern NEGATION = Pattern.compile(
            "\\b(?:not|no|never|isn t|aren t|doesn t|shouldn t|gone|disappears?|removed|deleted|hidden|absent|without)\\b");
    private static final Pattern STATE =
            Pattern.compile("(?:.* )?(?:is|are|be|stays|remains)(?: still| now| again)?(?: switched| turned)? "
                    + "(on|off|checked|unchecked|ticked|enabled|disabled)(?: again)?");
    private static final Pattern COUNT = Pattern.compile("\\b(\\d+) (\\p{L}{3,}?)s?\\b");
    /** Order, place, looks and conditions are beyond a search for text. */
    private static final Pattern SUBTLE =
            Pattern.compile("\\b(?:before|after|above|below|first|last|top|bottom|or|if|unless"
                    + "|instead|rather|than|once|twice|playing|selected|highlighted|marked|colou?r|from .+ to|but)\\b");

    /** @param evidence what was seen, or why no rule could judge it */
    public record Result(ExpectationOutcome outcome, String evidence, Optional<Suspicion> suspicion) {
        private static final Result UNCHECKED =
                new Result(ExpectationOutcome.UNCHECKED, "It takes a model to judge.", Optional.empty());
        private static final Result HOLDS = new Result(ExpectationOutcome.HELD, "The screen agrees.", Optional.empty());

        public boolean checked() {
            return outcome != ExpectationOutcome.UNCHECKED;
        }
    }

    private final String text;
    private final List<String> quoted;
    private final String frame;

    private Expectation(String text) {
        this.text = text;
        this.quoted = Words.quoted(text);
        this.frame = Words.unquoted(text);
    }

    public static Expectation read(String text) {
        return new Expectation(text.strip());
    }

    /** Whether it wants a text that has not been in sight, so that scrolling may yet satisfy it. */
    public boolean lacksText(Trace trace) {
        return !negated() && !SUBTLE.matcher(frame).find() && quoted.stream().anyMatch(part -> !seen(trace, part));
    }

    public Result judge(Trace trace) {
        View view = trace.last().after();
        if (!view.readable()
                || quoted.stream().anyMatch(part -> !Words.placeholders(part).isEmpty())) {
            return Result.UNCHECKED;
        }
        Matcher state = STATE.matcher(frame);
        if (state.matches() && !negated()) {
            return state(view, state.group(1));
        }
        if (quoted.isEmpty()) {
            return negated() ? gone(trace) : count(view);
        }
        if (negated()) {
            return absent(view, quoted.get(0));
        }
        Optional<String> lacking =
                quoted.stream().filter(part -> !seen(trace, part)).findFirst();
        if (SUBTLE.matcher(frame).find()) {
            return Result.UNCHECKED;
        }
        return lacking.map(part -> broken(view, part, Words.quote(part) + " is not there.", null, "visible"))
                .orElse(Result.HOLDS);
    }

    private boolean negated() {
        return NEGATION.matcher(frame).find();
    }

    private Result absent(View view, String unwanted) {
        // "X is not marked as played" does not say that X is gone.
        boolean aboutPresence = quoted.size() == 1
                && Vocabulary.PRESENCE.occursIn(frame)
                && !SUBTLE.matcher(frame).find();
        if (!aboutPresence || view.overlay()) {
            return Result.UNCHECKED;
        }
        // Of a list, only its rows count: a bar or a message may rightly name the item.
        boolean ofList = frame.contains("list") || frame.contains(" in ") || frame.contains(" from ");
        return absent(view, unwanted, ofList);
    }

    private Result absent(View view, String unwanted, boolean ofList) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.FIELD)
                .filter(control -> !ofList || control.role() == Control.Role.ITEM)
                .filter(control -> control.texts().stream().anyMatch(shown -> Words.same(shown, unwanted)))
                .findFirst()
                .map(control ->
                        broken(view, unwanted, Words.quote(unwanted) + " is still there.", control.bounds(), "absent"))
                .orElse(Result.HOLDS);
    }

    /** "The podcast is no longer listed" is about the item that was last removed. */
    private Result gone(Trace trace) {
        int order = trace.latest(trace.size(), transition -> Vocabulary.REMOVE.begins(transition.label()));
        boolean plain = frame.matches(
                "(?:it|the \\w+) (?:is|should be|has) (?:no longer|not|gone|been removed|removed|disappeared).*");
        return order < 0 || !plain
                ? Result.UNCHECKED
                : ListItem.of(trace, order)
                        .filter(item ->
                                item.list().id().equals(trace.last().after().id()))
                        .filter(item -> item.rowsIn(item.list()).size() == 1)
                        .map(item -> absent(trace.last().after(), item.name(), true))
                        .orElse(Result.UNCHECKED);
    }

    private Result state(View view, String wanted) {
        String name = quoted.isEmpty()
                ? frame.replaceFirst("^(?:the )?(.*?) (?:is|are|should|stays|remains) .*", "$1")
                : quoted.get(0);
        Optional<Control> named = view.controls().stream()
                .filter(control -> View.touchable(control) && Words.same(control.label(), name))
                .min(Comparator.comparing(control -> !control.has(Node.Flag.CHECKABLE)));
        if (named.isEmpty()) {
            return Result.UNCHECKED;
        }
        Control control = named.get();
        boolean toggle = control.has(Node.Flag.CHECKABLE);
        if (!toggle && !wanted.endsWith("abled")) {
            return Result.UNCHECKED;
        }
        boolean positive = !wanted.matches("off|unchecked|disabled");
        // Of a switch, "disabled" may mean off or greyed out.
        boolean is = control.has(toggle ? Node.Flag.CHECKED : Node.Flag.ENABLED)
                && (!wanted.equals("disabled") || control.has(Node.Flag.ENABLED));
        String actual = Words.quote(control.label()) + " is "
                + (toggle ? Phrases.state(control) : is ? "enabled" : "disabled") + ".";
        return is == positive ? Result.HOLDS : broken(view, name, actual, control.bounds(), "state");
    }

    /** "The queue shows 3 episodes" is broken by a lone "2 episodes", and unchecked where no such count is shown. */
    private Result count(View view) {
        Matcher wanted = COUNT.matcher(frame);
        if (!wanted.find()
                || SUBTLE.matcher(frame).find()
                || frame.matches(".*\\b(?:least|most|about|more|fewer)\\b.*")) {
            return Result.UNCHECKED;
        }
        List<MatchResult> shown = view.texts().stream()
                .flatMap(line -> COUNT.matcher(Words.plain(line)).results())
                .filter(found -> found.group(2).equals(wanted.group(2)))
                .toList();
        if (shown.stream().anyMatch(found -> found.group(1).equals(wanted.group(1)))) {
            return Result.HOLDS;
        }
        return shown.size() == 1
                ? broken(
                        view,
                        wanted.group(),
                        "The screen shows " + Words.quote(shown.get(0).group()) + ".",
                        null,
                        "visible")
                : Result.UNCHECKED;
    }

    /** On the screen, scrolled past on it, or shown for a moment by the move that led here. */
    private static boolean seen(Trace trace, String part) {
        int cause = trace.latest(
                trace.size(),
                transition -> transition.kind() != ActionKind.SCROLL && transition.kind() != ActionKind.WAIT);
        return trace.since(Math.max(0, cause)).stream()
                .anyMatch(transition -> transition.after().shows(part)
                        || transition.after().screen().nodes().anyMatch(node -> Words.holds(node.hint(), part))
                        || transition.passingTexts().stream().anyMatch(passing -> Words.holds(passing, part)));
    }

    private Result broken(View view, String about, String actual, @Nullable Bounds mark, String assertion) {
        var wording = new Suspicion.Wording(
                actual.replaceFirst("\\.$", "").replaceFirst(" there$", "") + " in " + Phrases.screen(view),
                text,
                actual);
        return new Result(
                ExpectationOutcome.BROKEN,
                actual,
                Optional.of(Suspicion.of("expectation", view, Words.plain(text), 0.6, wording)
                        .concerning(about)
                        .marking(mark)
                        .probing(Map.of(PROBE, text, assertion, about))));
    }
}
