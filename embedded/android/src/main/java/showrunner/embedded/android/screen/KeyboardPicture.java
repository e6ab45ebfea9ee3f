package showrunner.embedded.android.screen;

import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.RectF;
import java.util.List;
import showrunner.embedded.android.windows.Look;

/** Draws the soft keyboard, which has the same keys for every kind of field. */
final class KeyboardPicture {
    private static final List<String> ROWS = List.of("qwertyuiop", "asdfghjkl", "zxcvbnm", ", .");
    private static final int COLUMNS = 10;
    private static final int SPACE_BAR_COLUMNS = 5;
    private static final int BACKGROUND = 0xFFE1E4E8;
    private static final int LETTERS = 0xFF202124;
    private static final int GAP = 3 * Look.DENSITY;

    private KeyboardPicture() {}

    static void paint(Canvas canvas, Rect place) {
        var paint = new Paint(Paint.ANTI_ALIAS_FLAG);
        paint.setColor(BACKGROUND);
        canvas.drawRect(place, paint);
        paint.setTextSize(20 * Look.DENSITY);
        paint.setTextAlign(Paint.Align.CENTER);
        float width = (float) place.width() / COLUMNS;
        float height = (float) place.height() / ROWS.size();
        float top = place.top;
        for (String row : ROWS) {
            float left =
                    place.centerX() - row.chars().map(KeyboardPicture::columns).sum() * width / 2;
            for (int letter : row.chars().toArray()) {
                var key = new RectF(left, top, left + columns(letter) * width, top + height);
                left = key.right;
                key.inset(GAP, 2 * GAP);
                paint.setColor(Color.WHITE);
                canvas.drawRoundRect(key, 2 * GAP, 2 * GAP, paint);
                paint.setColor(LETTERS);
                float baseline = key.centerY() - (paint.ascent() + paint.descent()) / 2;
                canvas.drawText(Character.toString(letter), key.centerX(), baseline, paint);
            }
            top += height;
        }
    }

    private static int columns(int letter) {
        return letter == ' ' ? SPACE_BAR_COLUMNS : 1;
    }
}
