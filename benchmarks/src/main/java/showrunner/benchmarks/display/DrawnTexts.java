package showrunner.benchmarks.display;

import java.util.List;
import java.util.Locale;

/** Texts to draw: those of real screens, and made-up ones in several scripts. */
final class DrawnTexts {
    private static final List<String> NEARLY_NULL = List.of(
            "full", "Full", "FULL", "pull", "Pull", "PULL", "dull", "bull", "Bull", "hull", "will", "Will", "all",
            "ALL", "call", "CALL", "mail", "nail", "mill", "until", "number", "Number", "NUMBER", "nut", "multi",
            "result", "manual", "MANUAL", "annual", "roll", "nu", "URL", "HTML", "Nur", "menu", "still", "small",
            "wall", "sell", "Hall", "HULL", "None", "NEW", "N/A", "run", "unit", "fill");
    private static final List<String> ALPHABETS = List.of(
            "aaeeiioouunnllrrssttmmdhgkpbcfjvwyzäöüéèçñßåøłș",
            "ааееиииоонтсрвлкмдпуяыьгзбчйхжшюцщф",
            "ααεειιοοτνρσπκμλυηςδγχθφβξζψω",
            "0123456789012345678901.,:/-%");
    private static final List<String> ENDINGS =
            List.of("…", "...", " . . .", " --", "_", ": --:--", " ***", " \"\"", " ~", " <>");
    private static final int FIRST_HAN = 0x4E00;
    private static final int FIRST_KANA = 0x3042;
    private static final int FIRST_HANGUL = 0xAC00;

    private final Dice dice;
    private final List<String> real;

    DrawnTexts(Dice dice, List<CleanScreen> screens) {
        this.dice = dice;
        this.real = screens.stream()
                .flatMap(screen -> screen.elements().stream())
                .map(element -> element.text().replaceAll("\\s+", " ").strip())
                .filter(text -> text.codePoints().allMatch(DrawnTexts::isDrawable))
                .filter(text ->
                        text.length() > 2 && !text.toLowerCase(Locale.ROOT).contains("null"))
                .distinct()
                .toList();
    }

    String any() {
        String text = dice.chance(0.62) ? dice.oneOf(real) : dice.chance(0.3) ? eastAsian() : spelled();
        text = text.substring(0, Math.min(text.length(), 60));
        text = dice.chance(0.07) ? nearlyNull() + " " + text : text;
        text = dice.chance(0.08) ? text.substring(0, 1 + dice.below(text.length())) + dice.oneOf(ENDINGS) : text;
        return dice.chance(0.12) ? text.toUpperCase(Locale.ROOT) : text;
    }

    String nearlyNull() {
        return dice.oneOf(NEARLY_NULL);
    }

    String word() {
        return any().split(" ", 2)[0];
    }

    /** The fonts have no emoji, and none of an app's private glyphs. */
    private static boolean isDrawable(int point) {
        return point < 0x530 || Character.isIdeographic(point) || (point >= 0x2010 && point <= 0x2026);
    }

    private String spelled() {
        String alphabet = dice.oneOf(ALPHABETS);
        var text = new StringBuilder();
        for (int i = 3 + dice.below(30); i > 0; i--) {
            char letter = alphabet.charAt(dice.below(alphabet.length()));
            text.append(text.isEmpty() ? Character.toUpperCase(letter) : letter).append(dice.chance(0.17) ? " " : "");
        }
        return text.toString().strip();
    }

    private String eastAsian() {
        boolean korean = dice.chance(0.2);
        var text = new StringBuilder();
        for (int i = 2 + dice.below(12); i > 0; i--) {
            text.appendCodePoint(
                    korean
                            ? FIRST_HANGUL + dice.below(11_000)
                            : dice.chance(0.3) ? FIRST_KANA + dice.below(80) : FIRST_HAN + dice.below(6000));
        }
        return text.toString();
    }
}
