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
        switch (words.get(0)) {
            case "tap" -> phone.touch(ActionKind.TAP, point(arguments, 0));
            case "swipe" -> {
                Point from = point(arguments, 0);
                Point to = point(arguments, 2);
                if (from.equals(to)) {
                    phone.touch(ActionKind.LONG_TAP, from);
                } else {
                    phone.draw(from, to, Integer.parseInt(arguments.get(4)) < 500);
                }
            }
            case "text" -> text(arguments.get(0));
            case "keycombination" -> {
                if (phone.api() < 33 || !arguments.equals(List.of("113", "29"))) {
                    throw new IllegalArgumentException("Unknown command: keycombination");
                }
                phone.keyboard().selectAll();
            }
            case "keyevent" ->
                arguments.stream()
                        .filter(key -> !key.equals("KEYCODE_WAKEUP"))
                        .forEach(key -> phone.press(Integer.parseInt(key)));
            default -> throw new IllegalArgumentException("Unknown command: " + words.get(0));
        }
    }

    private void text(String text) {
        if (text.chars().anyMatch(c -> c > '~')) {
            throw new NullPointerException("Attempt to get length of null array");
        }
        phone.keyboard().type(text.replace("%s", " "));
    }

    private static Point point(List<String> arguments, int at) {
        return new Point(Integer.parseInt(arguments.get(at)), Integer.parseInt(arguments.get(at + 1)));
    }
}
