package showrunner.language.actions;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.syntax.Phrase;
import showrunner.language.syntax.Predication;
import showrunner.language.syntax.VerbKind;

/** Reads what changes the device and not the app: rotation, airplane mode, dark mode and font size. */
final class DeviceConditions {
    private static final Set<VerbKind> SWITCHING = EnumSet.of(
            VerbKind.SET,
            VerbKind.TURN_ON,
            VerbKind.TURN_OFF,
            VerbKind.TYPE,
            VerbKind.GO,
            VerbKind.USE,
            VerbKind.LEAVE,
            VerbKind.RETURN,
            VerbKind.ROTATE);
    private static final Set<String> ALSO_SWITCHING =
            Set.of("take", "make", "reset", "restore", "hold", "move", "bring");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,2})?) ?(%|percent)?");
    private static final double LARGEST_FONT_SCALE = 3;

    private final DevicePhrases phrases;

    DeviceConditions(DevicePhrases phrases) {
        this.phrases = phrases;
    }

    Optional<ActionDraft> read(Predication said) {
        String words = (said.lemma() + " " + said.object().words()).strip();
        if (phrases.has("offline", words) || phrases.has("online", words)) {
            return Optional.of(switched(ActionKind.AIRPLANE_MODE, said, phrases.has("offline", words)));
        }
        if (!SWITCHING.contains(said.kind()) && !ALSO_SWITCHING.contains(said.lemma())) {
            return Optional.empty();
        }
        boolean on = !phrases.has("off", words);
        if (phrases.has("airplane", words)) {
            return Optional.of(switched(ActionKind.AIRPLANE_MODE, said, on));
        }
        // "Open a note in landscape" and "Type a word in dark mode" only mention a condition.
        boolean mentions = (said.kind() == VerbKind.GO && !said.lemma().equals("go"))
                || (said.kind() == VerbKind.TYPE
                        && !said.lemma().equals("put")
                        && said.object().size() > 2);
        boolean system = phrases.has("system", words);
        if (mentions) {
            return Optional.empty();
        }
        if (!system && phrases.has("in-app", said.object().words()) && said.kind() != VerbKind.ROTATE) {
            return Optional.empty();
        }
        return rotation(said, words)
                .or(() -> darkMode(said, words, on, system))
                .or(() -> fontScale(said, words, system));
    }

    private Optional<ActionDraft> rotation(Predication said, String words) {
        int landscape = phrases.last("landscape", words);
        int portrait = phrases.last("portrait", words);
        Phrase object = said.object();
        boolean ofDevice = phrases.has("device", words)
                || object.isEmpty()
                || Set.of("to", "back", "again", "from", "into").contains(object.word(0));
        boolean rotates = (said.kind() == VerbKind.ROTATE && ofDevice) || phrases.has("orientation", words);
        boolean named =
                object.has(Set.of("landscape", "portrait", "sideways", "upright")) && said.kind() != VerbKind.ROTATE;
        if (!rotates && !named) {
            return Optional.empty();
        }
        if (landscape < 0 && portrait < 0) {
            boolean back = object.has("back") && !object.has("forth");
            return Optional.of(
                    back
                            ? new ActionDraft(ActionKind.PORTRAIT, said)
                            : new ActionDraft(ActionKind.LANDSCAPE, said).or(ActionKind.PORTRAIT));
        }
        boolean lastIsOrigin = words.lastIndexOf(" from ") > words.lastIndexOf("to ") || said.kind() == VerbKind.LEAVE;
        return Optional.of(new ActionDraft(
                landscape > portrait != lastIsOrigin ? ActionKind.LANDSCAPE : ActionKind.PORTRAIT, said));
    }

    /** "Dark theme" is an app's own setting unless the step speaks of the system. */
    private Optional<ActionDraft> darkMode(Predication said, String words, boolean on, boolean system) {
        int dark = phrases.last(system ? "dark-theme" : "dark", words);
        int light = phrases.last(system ? "light-theme" : "light", words);
        dark = Math.max(dark, phrases.last("dark", words));
        boolean toOption = said.kind() == VerbKind.SET
                && words.lastIndexOf(" to ") > Math.max(dark, light)
                && !Set.of("on", "off").contains(said.object().lastWord());
        if ((dark < 0 && light < 0) || toOption) {
            return Optional.empty();
        }
        ActionDraft draft = switched(ActionKind.DARK_MODE, said, dark > light == on);
        return Optional.of(system ? draft : draft.on("dark mode").or(ActionKind.TAP));
    }

    private Optional<ActionDraft> fontScale(Predication said, String words, boolean system) {
        if (!phrases.has("font", words) || said.object().firstQuote().isPresent() && !system) {
            return Optional.empty();
        }
        String scale = Stream.of("2.0", "0.85", "1.0")
                .filter(name ->
                        phrases.has(name, words + " " + said.object().text().toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(said.kind() == VerbKind.TURN_OFF ? "1.0" : "1.5");
        Matcher number = NUMBER.matcher(words);
        if (number.find()) {
            double factor = Double.parseDouble(number.group(1)) / (number.group(2) == null ? 1 : 100);
            if (factor > LARGEST_FONT_SCALE || factor == 0) {
                return Optional.empty();
            }
            scale = Double.toString(factor);
        }
        return Optional.of(new ActionDraft(ActionKind.FONT_SCALE, said).value(scale));
    }

    private static ActionDraft switched(ActionKind verb, Predication said, boolean on) {
        return new ActionDraft(verb, said).value(on ? "on" : "off").polarity(on ? Polarity.ON : Polarity.OFF);
    }
}
