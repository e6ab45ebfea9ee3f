package showrunner.device;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;

/** Digits as pen strokes. A CI machine often has no fonts, and Java cannot draw text without one. */
final class Numerals {
    static final int HEIGHT = 12;

    private static final int ADVANCE = 9;
    private static final double UNIT = 1.1;

    /** Each digit is one stroke through points "xy" on a field 6 wide and 10 (written a) high. */
    private static final List<String> STROKES = List.of(
            "30 11 04 06 19 3a 59 66 64 51 30",
            "12 40 4a",
            "02 11 20 40 51 62 63 55 0a 6a",
            "01 20 40 51 62 54 35 25 45 67 68 59 4a 2a 09",
            "5a 50 07 67",
            "60 10 05 24 44 55 67 59 4a 2a 09",
            "50 30 12 05 08 19 2a 4a 59 68 66 55 44 24 06",
            "00 60 2a",
            "35 14 02 11 20 40 51 62 54 35 16 08 19 2a 4a 59 68 56 35",
            "1a 3a 58 65 62 51 40 20 11 02 04 15 26 46 64");

    private Numerals() {}

    static int width(int number) {
        return Integer.toString(number).length() * ADVANCE - 1;
    }

    static Shape outline(int number, int left, int top) {
        var path = new Path2D.Double();
        String digits = Integer.toString(number);
        for (int place = 0; place < digits.length(); place++) {
            String stroke = STROKES.get(digits.charAt(place) - '0');
            for (int i = 0; i < stroke.length(); i += 3) {
                double x = left + place * ADVANCE + 0.7 + Character.digit(stroke.charAt(i), 11);
                double y = top + 0.5 + Character.digit(stroke.charAt(i + 1), 11) * UNIT;
                if (i == 0) {
                    path.moveTo(x, y);
                } else {
                    path.lineTo(x, y);
                }
            }
        }
        return path;
    }
}
