package showrunner.controls.steps;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;

/**
 * Reads the fixed forms in which a model writes a sub-step for code to carry out. What stands in quotation marks is
 * the screen's own text, in any language.
 */
public final class ExactSteps {
    private static final String NAME = "\"(?<name>[^\"]+)\"(?: (?:next to|under) \"(?<row>[^\"]+)\")?";
    private static final String VALUE = "\"(?<value>.*)\"";
    private static final String WAY = "(?<way>up|down|left|right)";

    private record Form(Pattern pattern, ActionKind verb, String verbWord) {
        Form(String pattern, ActionKind verb, String verbWord) {
            this(Pattern.compile("(?is)" + pattern + "\\.?"), verb, verbWord);
        }

        @Nullable
        String part(Matcher found, String group) {
            return pattern.pattern().contains("<" + group + ">") ? found.group(group) : null;
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form("Tap " + NAME, ActionKind.TAP, "tap"),
            new Form("Long-press " + NAME, ActionKind.LONG_TAP, "tap"),
            new Form("Double-tap " + NAME, ActionKind.DOUBLE_TAP, "tap"),
            new Form("Turn (?<state>on|off) " + NAME, ActionKind.TAP, "turn"),
            new Form("Type " + VALUE + " into " + NAME, ActionKind.INPUT, "type"),
            new Form("Set " + NAME + " to " + VALUE, ActionKind.INPUT, "set"),
            new Form("Scroll " + WAY, ActionKind.SCROLL, "scroll"),
            new Form("Swipe " + WAY + "(?: on " + NAME + ")?", ActionKind.SWIPE, "swipe"),
            new Form("Wait (?<value>\\d{1,3}) seconds?", ActionKind.WAIT, "wait"),
            new Form("Go back", ActionKind.BACK, "go back"),
            new Form("Press Enter", ActionKind.ENTER, "press"),
            new Form("Press (?:the )?Home(?: key)?", ActionKind.HOME, "press"),
            new Form("Rotate to landscape", ActionKind.LANDSCAPE, "rotate"),
            new Form("Rotate to portrait", ActionKind.PORTRAIT, "rotate"),
            new Form("Launch the app", ActionKind.LAUNCH, "launch"),
            new Form("(?:Kill and )?restart the app", ActionKind.RESTART, "restart"),
            new Form("Send the app to the background and return", ActionKind.BACKGROUND, "send"),
            new Form("Turn (?<value>on|off) airplane mode", ActionKind.AIRPLANE_MODE, "turn"),
            new Form("Turn (?<value>on|off) the device's dark mode", ActionKind.DARK_MODE, "turn"),
            new Form(
                    "Set the device's font scale to (?<value>0\\.[5-9]\\d?|[12](?:\\.\\d\\d?)?)",
                    ActionKind.FONT_SCALE,
                    "set"));

    private ExactSteps() {}

    /** Empty for any other wording. */
    public static Optional<Instruction> read(String subStep) {
        for (Form form : FORMS) {
            Matcher found = form.pattern.matcher(subStep.strip());
            if (found.matches()) {
                return Optional.of(new Instruction(action(form, found), true, null, null));
            }
        }
        return Optional.empty();
    }

    private static StepAction action(Form form, Matcher found) {
        String state = form.part(found, "state");
        String value = form.part(found, "value");
        if (value != null && form.verb != ActionKind.INPUT) {
            value = form.verb == ActionKind.WAIT ? value + "000" : value.toLowerCase(Locale.ROOT);
        }
        return new StepAction(
                form.verb,
                Objects.requireNonNullElse(form.part(found, "name"), ""),
                value,
                form.part(found, "way"),
                Objects.requireNonNullElse(form.part(found, "row"), ""),
                state == null ? Polarity.NONE : Polarity.valueOf(state.toUpperCase(Locale.ROOT)),
                1,
                form.verbWord,
                List.of(),
                found.group());
    }
}
