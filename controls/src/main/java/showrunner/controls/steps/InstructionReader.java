package showrunner.controls.steps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Vocabulary;
import showrunner.language.Words;

/** Reads the English of a step into instructions. */
public final class InstructionReader {
    private static final Pattern DROP_DOWN =
            Pattern.compile("(?i)(.*?) ?(?:drop-? ?down|spinner|picker|selector)(?: list| menu)?");
    private static final Pattern ORDER = Pattern.compile("(?i)(sort|order|group|filter)\\b.*? by (?:the )?\"?(.+?)\"?");

    private static final Pattern SLIDE = Pattern.compile(
            "(?i)(?:move|drag|slide|pull) (?:the )?\"?(.+?)\"?(?: all the way)?(?: up| down)? to (?:the |its )?(\\d+|max|maximum|min|minimum)%?");
    private static final Pattern SLIDE_TO_END = Pattern.compile(
            "(?i)(?:move|drag|slide|pull) (?:the )?(.*slider) (?:all the way(?: to the)?|to the far|fully) (left|right)");

    private static final Pattern CONFIRMED = Pattern.compile("(?i)confirm the (?:new )?(\\p{L}+)");

    private final StepParser parser;

    public InstructionReader(StepParser parser) {
        this.parser = parser;
    }

    /** @param nextStep decides whether a dialog or a form that this step opens is left open */
    public List<Instruction> read(String step, String nextStep) {
        List<StepAction> actions = joined(parser.parse(step));
        StepAction following =
                joined(parser.parse(nextStep)).stream().findFirst().orElse(null);
        if (makesNamedThing(actions.stream()
                        .filter(action -> !PermissionAnswer.isOne(action))
                        .toList())
                && (!goesOnWithForm(following) || confirmsSomethingElse(nextStep, step))) {
            actions.add(action(ActionKind.TAP, "save", null, "", Instruction.FINISH, "Save it"));
        }
        List<Instruction> instructions = new ArrayList<>();
        for (int i = 0; i < actions.size(); i++) {
            StepAction action = actions.get(i);
            var instruction = new Instruction(
                    action, false, inApp(action), i + 1 < actions.size() ? actions.get(i + 1) : following);
            instructions.addAll(Collections.nCopies(action.times(), instruction));
        }
        return instructions;
    }

    /** The orders in the step for which {@link #read} gives no instruction. */
    public List<String> unread(String step) {
        return parser.unread(step);
    }

    private @Nullable StepAction inApp(StepAction action) {
        boolean condition = EnumSet.of(
                        ActionKind.AIRPLANE_MODE,
                        ActionKind.DARK_MODE,
                        ActionKind.FONT_SCALE,
                        ActionKind.LANDSCAPE,
                        ActionKind.PORTRAIT)
                .contains(action.verb());
        return condition && !Vocabulary.DEVICE.occursIn(action.text())
                ? joined(parser.parseInApp(action.text())).stream()
                        .filter(other -> !other.target().isBlank())
                        .filter(other -> other.verb() == ActionKind.INPUT
                                || other.polarity() != Polarity.NONE
                                || (other.verb() == ActionKind.TAP
                                        && (action.verb() == ActionKind.DARK_MODE
                                                || action.verb() == ActionKind.FONT_SCALE)))
                        .findFirst()
                        .orElse(null)
                : null;
    }

    /** The parser tells "Set A to B" as the two taps that a user makes. */
    private static List<StepAction> joined(List<StepAction> parsed) {
        List<StepAction> actions = new ArrayList<>();
        for (StepAction action : parsed) {
            StepAction last = actions.isEmpty() ? null : actions.get(actions.size() - 1);
            Matcher dropDown = DROP_DOWN.matcher(action.scope());
            Matcher order = ORDER.matcher(action.text());
            Matcher slide = SLIDE.matcher(action.text());
            Matcher toEnd = SLIDE_TO_END.matcher(action.text());
            if (slide.matches() && (action.verb() == ActionKind.SWIPE || Vocabulary.SLIDER.occursIn(slide.group(1)))) {
                actions.add(action(ActionKind.INPUT, slide.group(1), slide.group(2), "", "set", action.text()));
            } else if (toEnd.matches()) {
                String end = toEnd.group(2).equalsIgnoreCase("left") ? "minimum" : "maximum";
                actions.add(action(ActionKind.INPUT, toEnd.group(1), end, "", "set", action.text()));
            } else if (action.verb() != ActionKind.TAP) {
                actions.add(action);
            } else if ((action.creates() || action.verbWord().equals("set"))
                    && moment(action.scope()).isPresent()) {
                actions.add(action.anywhere());
                actions.add(action(
                        ActionKind.INPUT, moment(action.scope()).get(), action.scope(), "", "set", action.text()));
            } else if (last != null && action.value() != null && last.text().equals(action.text())) {
                actions.set(
                        actions.size() - 1,
                        action(ActionKind.INPUT, last.target(), action.value(), last.scope(), "set", action.text()));
            } else if (dropDown.matches() && action.polarity() == Polarity.NONE) {
                actions.add(action(ActionKind.INPUT, dropDown.group(1), action.target(), "", "set", action.text()));
            } else if (order.matches()) {
                actions.add(action(ActionKind.INPUT, order.group(1), order.group(2), "", "set", action.text()));
            } else {
                actions.add(action);
            }
        }
        return actions;
    }

    /** In "Add an alarm for 21:30", that is no place to add it in, but the new alarm's time. */
    private static Optional<String> moment(String words) {
        return WrittenDates.time(words)
                .map(time -> "time")
                .or(() -> WrittenDates.date(words, "").map(date -> "date"));
    }

    /** "Add a trip called A" and "Rename A to B" are done only once the name has been saved. */
    private static boolean makesNamedThing(List<StepAction> actions) {
        int last = actions.size() - 1;
        return last >= 1
                && actions.get(last).verb() == ActionKind.INPUT
                && actions.get(last - 1).verb() == ActionKind.TAP
                && !actions.get(last - 1).verbWord().equals("save")
                && actions.get(last - 1).text().equals(actions.get(last).text());
    }

    /** After "Create a folder called A", "Confirm the location" is for what lies behind the folder's dialog. */
    private static boolean confirmsSomethingElse(String nextStep, String step) {
        Matcher confirmed = CONFIRMED.matcher(nextStep);
        return confirmed.lookingAt()
                && !Words.holds(step, confirmed.group(1))
                && !Vocabulary.OVERLAY.is(confirmed.group(1))
                && !Vocabulary.ROW.is(confirmed.group(1))
                && !Vocabulary.ENTERED.is(confirmed.group(1));
    }

    private static boolean goesOnWithForm(@Nullable StepAction next) {
        return next != null
                && (next.saves()
                        || Words.same(next.target(), "set")
                        || Vocabulary.DECLINE.is(next.target())
                        || next.polarity() != Polarity.NONE
                        || (next.verb() == ActionKind.INPUT && !Vocabulary.SEARCHING.is(next.verbWord())));
    }

    static StepAction action(
            ActionKind verb, String target, @Nullable String value, String scope, String verbWord, String text) {
        return new StepAction(verb, target, value, null, scope, Polarity.NONE, 1, verbWord, List.of(), text);
    }
}
