package showrunner.links.source;

/** Java or Kotlin with its comments blanked, and the same with its literals blanked too. Offsets and lines stay. */
final class CodeText {
    private static final String LONG_QUOTE = "\"\"\"";
    private static final int DEEPEST_TEMPLATE = 20;

    private final String text;
    private final boolean kotlin;
    private final char[] code;
    private final char[] shape;

    CodeText(String text, boolean kotlin) {
        this.text = text;
        this.kotlin = kotlin;
        code = text.toCharArray();
        shape = text.toCharArray();
        for (int at = 0; at < text.length(); ) {
            at = token(at, 0);
        }
    }

    String code() {
        return new String(code);
    }

    String shape() {
        return new String(shape);
    }

    /** Passes one comment, literal or other character. */
    private int token(int at, int depth) {
        char first = text.charAt(at);
        if (text.startsWith("//", at) || text.startsWith("/*", at)) {
            int end = text.charAt(at + 1) == '/' ? lineEnd(at) : commentEnd(at);
            blank(code, at, end);
            blank(shape, at, end);
            return end;
        }
        if (first == '"' || first == '\'' || first == '`') {
            int end = literalEnd(at, depth);
            blank(shape, at + 1, end - 1);
            return end;
        }
        return at + 1;
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    private int commentEnd(int start) {
        int open = 1;
        int at = start + 2;
        while (at < text.length() && open > 0) {
            int change = text.startsWith("*/", at) ? -1 : kotlin && text.startsWith("/*", at) ? 1 : 0;
            open += change;
            at += change == 0 ? 1 : 2;
        }
        return at;
    }

    private int literalEnd(int start, int depth) {
        boolean isLong = text.startsWith(LONG_QUOTE, start);
        String quote = isLong ? LONG_QUOTE : text.substring(start, start + 1);
        int at = start + quote.length();
        while (at < text.length() && (isLong || text.charAt(at) != '\n')) {
            if (text.startsWith(quote, at) && !(isLong && text.startsWith(LONG_QUOTE, at + 1))) {
                return at + quote.length();
            }
            if (kotlin && depth < DEEPEST_TEMPLATE && text.startsWith("${", at)) {
                at = templateEnd(at + 2, depth + 1);
            } else {
                at += text.charAt(at) == '\\' && !(isLong && kotlin) ? 2 : 1;
            }
        }
        return Math.min(at, text.length());
    }

    private int templateEnd(int start, int depth) {
        int open = 1;
        int at = start;
        while (at < text.length() && open > 0) {
            open += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            at = token(at, depth);
        }
        return at;
    }

    private static void blank(char[] chars, int from, int to) {
        for (int i = from; i < to; i++) {
            chars[i] = chars[i] == '\n' ? '\n' : ' ';
        }
    }
}
