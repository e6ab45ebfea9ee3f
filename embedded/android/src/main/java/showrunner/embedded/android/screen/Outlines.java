package showrunner.embedded.android.screen;

import android.view.View;
import android.view.ViewGroup;
import android.widget.Checkable;
import android.widget.ProgressBar;
import android.widget.TextView;
import java.util.List;
import showrunner.embedded.android.windows.Window;

/**
 * A quick digest of what the windows show, for telling when they have settled. Carets, ripples, progress and the digits
 * of a clock are not in it.
 */
final class Outlines {
    private long content = 1;
    private long layout = 1;
    private boolean loading;
    private boolean offer;

    private Outlines() {}

    /**
     * @param content changes with the views that show, their words and their states
     * @param layout changes with that, and while anything moves or fades
     * @param loading whether an endless progress indicator shows
     * @param offer whether a bar shows that offers an action, such as "Undo", and will go away by itself
     */
    record Outline(long content, long layout, boolean loading, boolean offer) {}

    static Outline of(List<Window> windows) {
        var digest = new Outlines();
        windows.forEach(window -> digest.add(window.view(), false));
        return new Outline(digest.content, digest.layout ^ digest.content, digest.loading, digest.offer);
    }

    static boolean shows(View view) {
        return view.getVisibility() == View.VISIBLE && view.getAlpha() > 0;
    }

    private void add(View view, boolean inLiveRegion) {
        if (!shows(view)) {
            return;
        }
        boolean live = inLiveRegion || view.getAccessibilityLiveRegion() != View.ACCESSIBILITY_LIVE_REGION_NONE;
        offer |= live && view instanceof TextView && view.isClickable() && !view.onCheckIsTextEditor();
        loading |= view instanceof ProgressBar bar && bar.isIndeterminate();
        content = content * 31
                + view.getId()
                + (view.isEnabled() ? 1 : 0)
                + (view instanceof Checkable box && box.isChecked() ? 2 : 0);
        if (view instanceof TextView text) {
            // Its size and place may follow its digits.
            text.getText()
                    .chars()
                    .limit(500)
                    .filter(letter -> !Character.isDigit(letter))
                    .forEach(letter -> content = content * 31 + letter);
        } else {
            layout = layout * 31 + view.getTop() + 7L * view.getLeft();
        }
        layout = layout * 31 + view.getScrollY() + 7L * view.getScrollX() + Float.hashCode(view.getAlpha());
        layout = layout * 31 + Float.hashCode(view.getTranslationY()) + 7L * Float.hashCode(view.getTranslationX());
        for (int i = 0; view instanceof ViewGroup group && i < group.getChildCount(); i++) {
            add(group.getChildAt(i), live);
        }
    }
}
