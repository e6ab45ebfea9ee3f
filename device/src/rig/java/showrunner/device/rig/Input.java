package showrunner.device.rig;

import java.util.List;
import showrunner.device.ActionKind;
import showrunner.device.Point;

/** Android's {@code input} command. */
record Input(RigPhone phone) {
    void run(List<String> words) {
        if (phone.has(RigPhone.Quirk.REFUSES_TOUCHES)) {
            throw new SecurityException("Injecting to another application requires INJECT_EVENTS permission");
        }
        List<String> arguments = words.subList(1, words.size());
        if (arguments.equals(List.of("KEYCODE_WAKEUP"))) {
            return;
        }
        phone.awaitApp();
        switch (words.get(0)) {
            case "tap" -> phone.touchScreen().tap(point(arguments, 0));
            case "swipe" -> {
                Point from = point(arguments, 0);
                Point to = point(arguments, 2);
                if (from.equals(to)) {
                    phone.touchScreen().touch(ActionKind.LONG_TAP, from);
                } else {
                    phone.touchScreen().draw(from, to, Integer.parseInt(arguments.get(4)) < 500);
                }
            }
            case "text" -> text(arguments.get(0));
            case "keycombination" -> {
                if (phone.api() < 33 || !arguments.equals(List.of("113", "29"))) {
                    throw new IllegalArgumentException("Unknown command: keycombination");
                }
                phone.screen();
                phone.keyboard().selectAll();
            }
            case "keyevent" -> keys(arguments);
            default -> throw new IllegalArgumentException("Unknown command: " + words.get(0));
        }
    }

    private void text(String text) {
        if (text.chars().anyMatch(c -> c > '~')) {
            throw new NullPointerException("Attempt to get length of null array");
        }
        phone.screen();
        if (!phone.teachesHandwriting()) {
            phone.keyboard().type(text.replace("%s", " "));
        }
    }

    private void keys(List<String> keys) {
        phone.screen();
        String first = keys.get(0);
        if (List.of("67", "112").contains(first) && keys.stream().allMatch(first::equals)) {
            phone.keyboard().delete(first.equals("112"), keys.size());
        } else {
            keys.forEach(key -> phone.press(key.equals("KEYCODE_UNKNOWN") ? 0 : Integer.parseInt(key)));
        }
    }

    private static Point point(List<String> arguments, int at) {
        return new Point(Integer.parseInt(arguments.get(at)), Integer.parseInt(arguments.get(at + 1)));
    }
}
