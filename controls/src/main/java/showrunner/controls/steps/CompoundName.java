package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.controls.matching.Goal;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Fit;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/** A name such as "the Large font", which says which one of what kind, where no control bears the whole of it. */
record CompoundName(String which, String kind) {
    /** The verb of the instruction that gives {@link #which} to the setting {@link #kind}, as one of its options only. */
    static final String CHOOSE = "choose option";

    static final String CHOOSING = "(?:choose|select|pick)";
    private static final Pattern PARTS = Pattern.compile("(.+) (\\p{Ll}+)");
    private static final Pattern LONG_KIND = Pattern.compile("(.+?) (\\p{Ll}+(?: \\p{Ll}+){1,2})");
    private static final Pattern GIVEN = Pattern.compile("(.+) (?:for|as) (.+)");
    private static final String ANY_CONTENT = "(?: (?:data|text|value|content|to clipboard))*";

    /** That of "Choose the Large font", "Switch to the dark theme" and "Choose Weekly for Repeat". */
    static Optional<CompoundName> chosen(Instruction instruction) {
        StepAction action = instruction.action();
        Matcher given = GIVEN.matcher(action.target());
        if (action.verbWord().matches(CHOOSING)
                && !instruction.exact()
                && !instruction.quotes(action.target())
                && given.matches()) {
            return Optional.of(new CompoundName(given.group(1), given.group(2)));
        }
        boolean chooses = action.polarity() == Polarity.ON
                || (action.polarity() == Polarity.NONE && action.verbWord().matches(CHOOSING + "|switch|change|use"));
        return chooses ? of(instruction) : Optional.empty();
    }

    static Optional<CompoundName> of(Instruction instruction) {
        StepAction action = instruction.action();
        Matcher parts = PARTS.matcher(action.target());
        boolean plain = !instruction.exact()
                && action.verb() == ActionKind.TAP
                && action.scope().isEmpty()
                && Goal.of(action).position() == null
                && !instruction.quotes(action.target())
                && (Words.holds(action.text(), "the " + action.target())
                        || Character.isLowerCase(action.target().concat(" ").charAt(0)));
        return plain && parts.matches()
                ? Optional.of(new CompoundName(
                        parts.group(1), action.target().matches("(?i)(?:dark|light) mode") ? "theme" : parts.group(2)))
                : Optional.empty();
    }

    /** Whether the control is the row or drop-down "Font" or "Choose font". */
    boolean isSetting(Control control, View view, TextSimilarity similarity) {
        String name = Words.plain(ScreenLayout.name(control, view));
        boolean opens = control.role() == Control.Role.ITEM
                || (control.role() == Control.Role.BUTTON
                        && (!control.value().isEmpty() || name.matches(CHOOSING + " .*")));
        return opens
                && !Vocabulary.RISKY.begins(name)
                && similarity
                        .fit(kind, name.replaceFirst("^" + CHOOSING + " (?:an? |the |your )?", ""))
                        .atLeast(Fit.EQUIVALENT);
    }

    /** A kind has several words where the screen's title says so: "the Harbour bus stop", on "Bus stops". */
    CompoundName withKindOf(View view, TextSimilarity similarity) {
        Matcher parts = LONG_KIND.matcher(which + " " + kind);
        return parts.matches() && similarity.fit(parts.group(2), view.name()).atLeast(Fit.EQUIVALENT)
                ? new CompoundName(parts.group(1), parts.group(2))
                : this;
    }

    /** As in "the 7:30 reminder". */
    boolean isNumbered() {
        return Character.isDigit(which.charAt(0));
    }

    /** Whether the control is the row "Inbox" or "Inbox (3)", for "Open the Inbox folder". */
    boolean isRow(Control control, View view) {
        // A drawer's entries are checkable.
        boolean inDrawer = view.overlay() && ScreenLayout.hasDrawer(view) && control.role() == Control.Role.TOGGLE;
        return (control.role() == Control.Role.ITEM || inDrawer) && titles(control.label());
    }

    /** Likewise for a title that takes touches apart from its row or card. */
    boolean isCardTitle(Control control, View view) {
        return control.role() == Control.Role.BUTTON
                && titles(control.label())
                && Cards.around(control, view).isPresent();
    }

    /** Whether the control is a switch in the row or card "7:30", for "Turn off the 7:30 reminder". */
    boolean isSwitchOfRow(Control control, View view) {
        return control.role() == Control.Role.TOGGLE
                && Cards.around(control, view).stream()
                        .flatMap(card -> Cards.words(card, view))
                        .anyMatch(this::titles);
    }

    private boolean titles(String label) {
        return (Character.isUpperCase(which.charAt(0)) || isNumbered())
                && !Vocabulary.RISKY.begins(which)
                && (Words.same(which, label.replaceFirst(" ?\\([^)]*\\)$", "")) || WrittenDates.sameTime(which, label));
    }

    /** Whether the control is "Large" in an open dialog about the font. */
    boolean isOption(Control control, View view) {
        return view.overlay()
                && control.role() != Control.Role.FIELD
                && Words.holds(view.name(), kind)
                && Words.same(which, control.label());
    }

    /**
     * Whether the control is the "Copy" beside the caption "Serial" and its one value, for "Copy the Serial number".
     * Nothing risky is done so: "Delete the Anna photo" must not delete Anna.
     */
    boolean isCommandBeside(String verb, Control control, View view) {
        List<String> around = control.context();
        return !Vocabulary.RISKY.begins(verb)
                && !Vocabulary.DESTRUCTIVE.is(verb)
                && control.role() == Control.Role.BUTTON
                && Words.plain(ScreenLayout.name(control, view)).matches(Pattern.quote(verb) + ANY_CONTENT)
                && !around.isEmpty()
                && around.size() <= 2
                && Words.same(around.get(0), which)
                && view.screen()
                        .nodes()
                        .anyMatch(node -> Words.same(node.text(), which)
                                && node.bounds().top() < control.bounds().bottom()
                                && node.bounds().bottom() > control.bounds().top());
    }
}
