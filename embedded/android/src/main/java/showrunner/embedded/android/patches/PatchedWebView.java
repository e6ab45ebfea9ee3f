package showrunner.embedded.android.patches;

import android.graphics.Canvas;
import android.graphics.Color;
import android.graphics.Rect;
import android.net.Uri;
import android.text.Html;
import android.text.StaticLayout;
import android.text.TextPaint;
import android.util.Base64;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import android.webkit.WebView;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowWebView;

/** A web view with no browser in it. It shows the first words of a page that the app brings, and runs no script. */
@Implements(WebView.class)
public class PatchedWebView extends ShadowWebView {
    private static final String ASSETS = "file:///android_asset/";
    private static final String UNAVAILABLE = "Webpage not available";
    private static final int MAX_HTML = 200_000;
    private static final int MAX_WORDS = 2000;
    private static final int MARGIN = 16;

    @RealObject
    @SuppressWarnings("NullAway.Init")
    private WebView view;

    private String words = "";

    @Implementation
    @Override
    protected void loadUrl(String url, @Nullable Map<String, String> headers) {
        if (url != null && !url.startsWith("javascript:")) {
            show(url.startsWith(ASSETS) ? asset(url) : url.startsWith("about:") ? "" : UNAVAILABLE);
            super.loadUrl(url, headers);
        }
    }

    @Implementation
    @Override
    protected void loadData(String data, String type, String encoding) {
        String page = Objects.toString(data, "");
        show(
                "base64".equals(encoding)
                        ? new String(Base64.decode(page, Base64.DEFAULT), StandardCharsets.UTF_8)
                        : page);
        super.loadData(data, type, encoding);
    }

    @Implementation
    @Override
    protected void loadDataWithBaseURL(String base, String data, String type, String encoding, String history) {
        show(Objects.toString(data, ""));
        super.loadDataWithBaseURL(base, data, type, encoding, history);
    }

    @Implementation
    protected void onMeasure(int widthSpec, int heightSpec) {
        int width = View.MeasureSpec.getSize(widthSpec);
        int height = View.resolveSize(lines(width).getHeight() + 2 * MARGIN, heightSpec);
        view.new PrivateAccess().setMeasuredDimension(width, height);
    }

    @Implementation
    protected boolean setFrame(int left, int top, int right, int bottom) {
        return view.new PrivateAccess().super_setFrame(left, top, right, bottom);
    }

    @Implementation
    protected void dispatchDraw(Canvas canvas) {
        int saved = canvas.save();
        canvas.clipRect(0, 0, view.getWidth(), view.getHeight());
        canvas.drawColor(Color.WHITE);
        canvas.translate(MARGIN, MARGIN);
        lines(view.getWidth()).draw(canvas);
        canvas.restoreToCount(saved);
    }

    @Implementation
    protected @Nullable AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return null;
    }

    @Implementation
    protected void onInitializeAccessibilityNodeInfoInternal(AccessibilityNodeInfo node) {
        var box = new Rect();
        view.getBoundsOnScreen(box, true);
        node.setBoundsInScreen(box);
        node.setClassName(WebView.class.getName());
        node.setEnabled(true);
        node.setText(words);
    }

    private void show(String html) {
        String body = html.substring(0, Math.min(html.length(), MAX_HTML))
                .replaceAll("(?is)<(style|script|title)\\b.*?(</\\1>|\\z)", "")
                // Android's reader of HTML knows no tables, and would run their cells together.
                .replaceAll("(?i)</t[dh]>", " ")
                .replaceAll("(?i)</tr>", "<br>");
        String text = Html.fromHtml(body, Html.FROM_HTML_MODE_COMPACT)
                .toString()
                .replace("\uFFFC", "")
                .strip();
        words = text.substring(0, Math.min(text.length(), MAX_WORDS));
        performSuccessfulPageLoadClientCallbacks();
        view.post(view::requestLayout);
    }

    private String asset(String url) {
        String path = Uri.decode(url.substring(ASSETS.length()).split("[#?]", 2)[0]);
        try (InputStream in = view.getContext().getAssets().open(path)) {
            return new String(in.readNBytes(MAX_HTML), StandardCharsets.UTF_8);
        } catch (IOException e) {
            return UNAVAILABLE;
        }
    }

    private StaticLayout lines(int width) {
        var letters = new TextPaint(TextPaint.ANTI_ALIAS_FLAG);
        letters.setTextSize(14 * view.getResources().getDisplayMetrics().density);
        return StaticLayout.Builder.obtain(words, 0, words.length(), letters, Math.max(1, width - 2 * MARGIN))
                .build();
    }
}
