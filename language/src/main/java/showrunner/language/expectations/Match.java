package showrunner.language.expectations;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Whether a text says what was expected. Words count whole and in any case; a number counts whole, with its sign; so do
 * symbols such as $ and %. Other punctuation does not count.
 */
public enum Match {
    NO,
    /** A reader might say either: another spelling, a part of a date, or the words after a "not". */
    NEAR,
    YES;

    private static final Pattern TOKEN = Pattern.compile("(?:(?<![\\p{L}\\p{N}%)])-)?\\d+(?:[.,:/-]\\d+)*"
            + "|[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]"
            + "|\\p{L}(?:[\\p{L}\\p{M}\\d&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]|'(?=\\p{L}))*"
            + "|[\\p{S}%#]");
    private static final Pattern DENIAL = Pattern.compile("not?|never|non|un|cannot|without|.*n't");

    /** Whether the wanted text is somewhere in the shown one. */
    public static Match within(String shown, String wanted) {
        List<String> have = tokens(shown);
        List<String> want = tokens(wanted);
        if (want.isEmpty()) {
            return shown.contains(wanted.strip()) ? YES : NO;
        }
        List<Integer> starts = starts(have, want);
        if (starts.stream()
                .anyMatch(start ->
                        start == 0 || !DENIAL.matcher(have.get(start - 1)).matches())) {
            return YES;
        }
        return !starts.isEmpty() || resembles(have, want) ? NEAR : NO;
    }

    /** Whether the shown text is the wanted one and no more. A number alone may be shown with its unit. */
    public static Match whole(String shown, String wanted) {
        List<String> have = tokens(shown);
        List<String> want = tokens(wanted);
        Match match = within(shown, wanted);
        boolean withUnit = want.size() == 1
                && isNumber(want.get(0))
                && have.size() == 2
                && numbers(shown).size() == 1;
        if (match == YES) {
            return have.size() == want.size() || withUnit ? YES : NO;
        }
        return match;
    }

    /** The numbers in a text, each with its sign. */
    public static List<String> numbers(String text) {
        return tokens(text).stream().filter(Match::isNumber).toList();
    }

    /** The closer of the two. */
    public Match or(Match other) {
        return compareTo(other) >= 0 ? this : other;
    }

    private static List<Integer> starts(List<String> have, List<String> want) {
        return IntStream.rangeClosed(0, have.size() - want.size())
                .filter(start -> IntStream.range(0, want.size()).allMatch(i -> same(have.get(start + i), want.get(i))))
                .boxed()
                .toList();
    }

    /** 160 is shown by 160.00, but who writes 160.00 asks for those digits. */
    private static boolean same(String shown, String wanted) {
        return shown.equals(wanted) || (wanted.matches("-?\\d+") && shown.matches(wanted + "[.,]00?"));
    }

    private static boolean resembles(List<String> have, List<String> want) {
        List<String> parts = have.stream()
                .flatMap(token -> Pattern.compile("(?<=\\d)[:/-]|'").splitAsStream(token))
                .toList();
        if (!starts(parts, want).isEmpty()) {
            return true;
        }
        String wanted = squeezed(want);
        for (int start = 0; start < have.size(); start++) {
            String run = "";
            for (int end = start; end < have.size() && run.length() < wanted.length(); end++) {
                run += squeezed(have.subList(end, end + 1));
            }
            if (run.equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** Without accents, spaces, the marks between thousands, and the zeros that end a fraction. */
    private static String squeezed(List<String> tokens) {
        return Normalizer.normalize(String.join(" ", tokens), Normalizer.Form.NFD)
                .replaceAll("(?<=\\d)[.,](?=\\d{3}(?!\\d))", "")
                .replaceAll("(?<=\\d),(?=\\d)", ".")
                .replaceAll("\\.0+(?!\\d)|(?<=\\.\\d)0(?!\\d)", "")
                .replaceAll("[\\p{M}' ]", "");
    }

    private static boolean isNumber(String token) {
        return token.matches("-?\\d.*");
    }

    private static List<String> tokens(String text) {
        String grouped = text.replaceAll("(?<=\\d)[\\u00a0\\u202f\\u2009](?=\\d{3}(?!\\d))", ",");
        String folded = Normalizer.normalize(grouped, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{Cf}", "")
                .replace('’', '\'')
                .replaceAll("[−–]", "-")
                .replaceFirst("^\\s*- (?=\\p{Sc}?\\d)", "-")
                .replaceAll("-(\\p{Sc}) ?(?=\\d)", "$1-")
                .replaceAll("(?<![\\p{L}\\p{N}.])\\.(?=\\d)", "0.");
        return TOKEN.matcher(folded).results().map(MatchResult::group).toList();
    }
}
