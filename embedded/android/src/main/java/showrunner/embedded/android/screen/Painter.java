package showrunner.embedded.android.screen;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Outline;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.RectF;
import android.text.Layout;
import android.text.StaticLayout;
import android.text.TextPaint;
import android.text.TextUtils;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager.LayoutParams;
import java.util.List;
import java.util.Optional;
import showrunner.embedded.android.windows.Frames;
import showrunner.embedded.android.windows.Look;
import showrunner.embedded.android.windows.Window;

/** Composes the windows into one picture, with the dimming, shadows and toasts that the system would add. */
final class Painter {
    private static final int WALLPAPER = 0xFF263238;
    private static final int DP = Look.DENSITY;

    private Painter() {}

    static int[] paint(Rect screen, List<Window> windows, Optional<Rect> menuKey, Rect keyboard, String toast) {
        Bitmap bitmap = Bitmap.createBitmap(screen.width(), screen.height(), Bitmap.Config.ARGB_8888);
        var canvas = new Canvas(bitmap);
        canvas.drawColor(windows.isEmpty() ? WALLPAPER : Color.BLACK);
        windows.forEach(window -> paint(canvas, window));
        menuKey.ifPresent(place -> paintMenuKey(canvas, place));
        if (!keyboard.isEmpty()) {
            KeyboardPicture.paint(canvas, keyboard);
        }
        if (!toast.isBlank()) {
            paintToast(canvas, toast);
        }
        int[] pixels = new int[screen.width() * screen.height()];
        bitmap.getPixels(pixels, 0, screen.width(), 0, 0, screen.width(), screen.height());
        bitmap.recycle();
        return pixels;
    }

    private static void paint(Canvas canvas, Window window) {
        if (window.has(LayoutParams.FLAG_DIM_BEHIND)) {
            canvas.drawColor(Color.argb(window.attributes().dimAmount, 0f, 0f, 0f));
        }
        Rect frame = window.frame();
        int saved = canvas.save();
        canvas.translate(frame.left, frame.top);
        if (window.view() instanceof ViewGroup root && root.getChildCount() > 0 && root.getBackground() == null) {
            paintShadow(canvas, root.getChildAt(0));
        }
        canvas.clipRect(0, 0, frame.width(), frame.height());
        try {
            Frames.draw(window, canvas);
        } catch (RuntimeException e) {
            // A phone would not have drawn just now. If the fault is the app's, its own next frame meets it.
            e.printStackTrace();
        }
        canvas.restoreToCount(saved);
    }

    /** Without it a white menu on a white screen has no edge. */
    private static void paintShadow(Canvas canvas, View popup) {
        if (popup.getElevation() > 0 && popup.getOutlineProvider() != null) {
            var outline = new Outline();
            popup.getOutlineProvider().getOutline(popup, outline);
            var box = new Rect();
            if (outline.getRect(box)) {
                var paint = new Paint(Paint.ANTI_ALIAS_FLAG);
                paint.setColor(Color.TRANSPARENT);
                paint.setShadowLayer(6 * DP, 0, 2 * DP, 0x55000000);
                canvas.drawRoundRect(new RectF(box), outline.getRadius(), outline.getRadius(), paint);
            }
        }
    }

    private static void paintMenuKey(Canvas canvas, Rect place) {
        var paint = new Paint(Paint.ANTI_ALIAS_FLAG);
        paint.setColor(WALLPAPER);
        canvas.drawRect(place, paint);
        paint.setColor(Color.WHITE);
        for (int dot = -1; dot <= 1; dot++) {
            canvas.drawCircle(place.centerX(), place.centerY() + dot * 6 * DP, 2 * DP, paint);
        }
    }

    private static void paintToast(Canvas canvas, String text) {
        var letters = new TextPaint(Paint.ANTI_ALIAS_FLAG);
        letters.setColor(Color.WHITE);
        letters.setTextSize(14 * DP);
        int width = Math.min((int) Math.ceil(Layout.getDesiredWidth(text, letters)), 280 * DP);
        StaticLayout lines = StaticLayout.Builder.obtain(text, 0, text.length(), letters, width)
                .setMaxLines(2)
                .setEllipsize(TextUtils.TruncateAt.END)
                .build();
        canvas.translate((canvas.getWidth() - width) / 2f, canvas.getHeight() - 64 * DP - lines.getHeight());
        var pill = new Paint(Paint.ANTI_ALIAS_FLAG);
        pill.setColor(0xF0323232);
        canvas.drawRoundRect(-16 * DP, -12 * DP, width + 16 * DP, lines.getHeight() + 12 * DP, 22 * DP, 22 * DP, pill);
        lines.draw(canvas);
    }
}
