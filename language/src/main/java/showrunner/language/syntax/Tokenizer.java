package showrunner.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a text into tokens. A quotation is one token, and a remark in brackets is set aside. */
final class Tokenizer {
    private static final Pattern ARROW = Pattern.compile("[-=–—]{0,3}>{1,3}|[→⇒➔➜➡►▸›»]\\uFE0F?");
    private static final Pattern ABBREVIATION = Pattern.compile("(?i)(?:e\\.g|i\\.e|eg|ex|vs|approx)\\.,?(?!\\w)");
    private static final Pattern RUN_ON = Pattern.compile("\\.(?:Click|Tap|Press|Open|Go|Select|Then|Now|The)\\b");
    private static final String MARKS = ".,;:!?";
    private static final String DROPPED = "\"“”„«()[]`";
    private static final int LONGEST_ASIDE = 400;

    private final String text;
    private final List<Token> tokens = new ArrayList<>();

    private Tokenizer(String text) {
        this.text = text;
    }

    static Phrase phrase(String text) {
        Tokenizer tokenizer = new Tokenizer(text);
        int at = 0;
        while (at < text.length()) {
            at = tokenizer.next(at);
        }
        return new Phrase(text, List.copyOf(tokenizer.tokens));
    }

    private int next(int at) {
        char first = text.charAt(at);
        if (isSpace(first)) {
            return first == '\n' ? add(at, at + 1, ".") : at + 1;
        }
        Optional<Quotations.Quotation> quotation = Quotations.at(text, at);
        if (quotation.isPresent()) {
            return quote(at, quotation.get().end(), unwrapped(quotation.get().text(), first));
        }
        if (first == '(') {
            return brackets(at);
        }
        int arrow = Character.isLetter(first) ? -1 : matchEnd(ARROW, at);
        if (arrow > 0) {
            return add(at, arrow, Token.ARROW);
        }
        int abbreviation = "eEiIvVaA".indexOf(first) < 0 ? -1 : matchEnd(ABBREVIATION, at);
        if (abbreviation > 0) {
            return add(at, abbreviation, Character.toLowerCase(first) == 'a' ? "about" : "eg");
        }
        if (isMark(at)) {
            return add(at, at + 1, String.valueOf(first));
        }
        return DROPPED.indexOf(first) >= 0 || first == '\'' ? at + 1 : word(at);
    }

    /** {@code **"Save"**} quotes Save once. */
    private static String unwrapped(String quoted, char mark) {
        if (quoted.isEmpty() || (mark != '*' && mark != '_')) {
            return quoted;
        }
        return Quotations.at(quoted, 0)
                .filter(inner -> inner.end() == quoted.length())
                .map(Quotations.Quotation::text)
                .orElse(quoted);
    }

    private int word(int start) {
        int end = start + 1;
        while (end < text.length() && !endsWord(end)) {
            end++;
        }
        String word = text.substring(start, end).toLowerCase(Locale.ROOT).replace('’', '\'');
        return add(start, end, word.equals("–") || word.equals("—") || word.equals("--") ? "-" : word);
    }

    private boolean endsWord(int at) {
        char next = text.charAt(at);
        return !Character.isLetterOrDigit(next)
                && (isSpace(next) || DROPPED.indexOf(next) >= 0 || isMark(at) || matchEnd(ARROW, at) > 0);
    }

    /** Marks inside a word, as in "1.5", "a.txt" and "http://", belong to it. */
    private boolean isMark(int at) {
        char mark = text.charAt(at);
        if (MARKS.indexOf(mark) < 0) {
            return false;
        }
        char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        return isSpace(next)
                || MARKS.indexOf(next) >= 0
                || DROPPED.indexOf(next) >= 0
                || (mark == ',' && Character.isLetter(next))
                || matchEnd(RUN_ON, at) > 0;
    }

    private int brackets(int open) {
        int depth = 0;
        int close = open;
        do {
            depth += text.charAt(close) == '(' ? 1 : text.charAt(close) == ')' ? -1 : 0;
            close++;
        } while (depth > 0 && close < Math.min(text.length(), open + LONGEST_ASIDE));
        if (depth > 0) {
            return open + 1;
        }
        String inside = text.substring(open + 1, close - 1).strip();
        boolean named =
                !tokens.isEmpty() && tokens.get(tokens.size() - 1).word().equals("the");
        if (inside.length() == 1 && (named || !Character.isLetterOrDigit(inside.charAt(0)))) {
            return quote(open, close, inside);
        }
        if (tokens.isEmpty()) {
            return text.substring(close).isBlank() ? open + 1 : close;
        }
        Token last = tokens.remove(tokens.size() - 1);
        tokens.add(new Token(last.text(), last.word(), last.start(), last.end(), inside));
        return close;
    }

    private int quote(int start, int end, String quoted) {
        tokens.add(new Token(quoted, Token.QUOTE, start, end, ""));
        return end;
    }

    private int add(int start, int end, String word) {
        tokens.add(new Token(text.substring(start, end), word, start, end, ""));
        return end;
    }

    private int matchEnd(Pattern pattern, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher.end() : -1;
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '\u200B';
    }
}
