package showrunner.language.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run of tokens of one source text. Positions outside it are forgiven: they hold the empty word. */
public record Phrase(String source, List<Token> tokens) {

    public static Phrase of(String text) {
        return Tokenizer.phrase(text);
    }

    public int size() {
        return tokens.size();
    }

    public boolean isEmpty() {
        return tokens.isEmpty();
    }

    public Token token(int index) {
        return tokens.get(index);
    }

    public String word(int index) {
        return index >= 0 && index < size() ? token(index).word() : "";
    }

    public String lastWord() {
        return word(size() - 1);
    }

    public boolean isQuote(int index) {
        return word(index).equals(Token.QUOTE);
    }

    public boolean isLabel(int index) {
        return index >= 0 && index < size() && token(index).looksLikeLabel();
    }

    public Phrase from(int start) {
        return new Phrase(source, tokens.subList(Math.min(start, size()), size()));
    }

    public Phrase upTo(int end) {
        return new Phrase(source, tokens.subList(0, Math.max(0, Math.min(end, size()))));
    }

    public Phrase plus(Phrase other) {
        return new Phrase(
                source, Stream.concat(tokens.stream(), other.tokens.stream()).toList());
    }

    public Phrase without(int start, int end) {
        return upTo(start).plus(from(end));
    }

    /** The first position that passes the test, or the phrase's size. */
    public int find(IntPredicate test) {
        int index = 0;
        while (index < size() && !test.test(index)) {
            index++;
        }
        return index;
    }

    public int find(Set<String> words) {
        return find(index -> words.contains(word(index)));
    }

    public boolean has(Set<String> words) {
        return find(words) < size();
    }

    public boolean has(String word) {
        return has(Set.of(word));
    }

    public Optional<String> firstQuote() {
        return tokens.stream().filter(Token::quoted).map(Token::text).findFirst();
    }

    /** What the rules see, with a space between words. */
    public String words() {
        return tokens.stream().map(Token::word).collect(Collectors.joining(" "));
    }

    /** As written, without quotation marks and asides. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size(); i++) {
            text.append(i > 0 && token(i).start() > token(i - 1).end() ? " " : "")
                    .append(token(i).text());
        }
        return text.toString();
    }

    /** Exactly as written. */
    public String written() {
        return isEmpty()
                ? ""
                : source.substring(token(0).start(), token(size() - 1).end());
    }
}
