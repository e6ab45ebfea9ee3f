package showrunner.reports.text;

/** A terminal's colours, or none. */
record Ink(boolean colour) {
    String bold(String text) {
        return paint(1, text);
    }

    String faint(String text) {
        return paint(2, text);
    }

    String red(String text) {
        return paint(31, text);
    }

    String green(String text) {
        return paint(32, text);
    }

    String yellow(String text) {
        return paint(33, text);
    }

    private String paint(int code, String text) {
        return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
