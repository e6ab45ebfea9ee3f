package showrunner.embedded.android.screen;

import android.content.res.Resources;
import android.graphics.Rect;
import android.text.InputType;
import android.text.TextUtils;
import android.util.LongArray;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import android.widget.AbsListView;
import android.widget.ListAdapter;
import android.widget.ListView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.windows.Look;
import showrunner.embedded.android.windows.Window;
import showrunner.embedded.protocol.MessageReader;
import showrunner.embedded.protocol.ViewNode;
import showrunner.embedded.protocol.ViewNode.Trait;

/** Reads a window as UI Automator does: from accessibility nodes, virtual ones included, clipped to what shows. */
final class Hierarchy {
    private static final int MAX_TEXT = 100_000;
    private static final Pattern LIST = Pattern.compile(".*(List|Grid|Recycler)View");
    private static final int ERROR_ICON = 32 * Look.DENSITY;

    private final Window window;
    private final Rect visible;

    Hierarchy(Window window, Rect screen) {
        this.window = window;
        visible = new Rect(window.frame());
        if (!visible.intersect(screen)) {
            visible.setEmpty();
        }
    }

    List<ViewNode> read() {
        return read(window.view(), 0);
    }

    /** The view's element, if it shows, followed by one for the error that is set on it. */
    private List<ViewNode> read(View view, int depth) {
        try {
            return describe(view, depth);
        } catch (RuntimeException e) {
            // Only a phone with a screen reader would have asked, so this is no crash of the app.
            e.printStackTrace();
            return List.of();
        }
    }

    private List<ViewNode> describe(View view, int depth) {
        if (!Outlines.shows(view) || depth >= MessageReader.MAX_DEPTH) {
            return List.of();
        }
        AccessibilityNodeInfo node = view.createAccessibilityNodeInfo();
        if (node == null) {
            return List.of();
        }
        var children = new ArrayList<ViewNode>();
        AccessibilityNodeProvider provider = view.getAccessibilityNodeProvider();
        if (provider != null) {
            children.addAll(listedChildren(view, provider, node, depth + 1));
        } else if (view instanceof ViewGroup group) {
            for (int i = 0; i < group.getChildCount(); i++) {
                children.addAll(read(group.getChildAt(i), depth + 1));
            }
        }
        if (view.getId() != View.NO_ID && node.getViewIdResourceName() == null) {
            node.setViewIdResourceName(idOf(view));
        }
        if (view instanceof TextView field && node.isShowingHintText()) {
            node.setText(field.getText());
        }
        markRow(view, node);
        return elements(node, children);
    }

    private List<ViewNode> listedChildren(
            View host, AccessibilityNodeProvider provider, AccessibilityNodeInfo parent, int depth) {
        var children = new ArrayList<ViewNode>();
        LongArray ids = parent.getChildNodeIds();
        for (int i = 0; ids != null && i < ids.size() && depth < MessageReader.MAX_DEPTH; i++) {
            int virtualId = AccessibilityNodeInfo.getVirtualDescendantId(ids.get(i));
            View view = find(host, AccessibilityNodeInfo.getAccessibilityViewId(ids.get(i)));
            if (view == host) {
                AccessibilityNodeInfo node = provider.createAccessibilityNodeInfo(virtualId);
                if (node != null && virtualId != AccessibilityNodeProvider.HOST_VIEW_ID) {
                    children.addAll(elements(node, listedChildren(host, provider, node, depth + 1)));
                }
            } else if (view != null) {
                children.addAll(read(view, depth));
            }
        }
        return children;
    }

    private List<ViewNode> elements(AccessibilityNodeInfo node, List<ViewNode> children) {
        var box = new Rect();
        node.getBoundsInScreen(box);
        // A list that is sized to its rows and has none still tells an empty page from a blank one.
        boolean emptyList = box.height() == 0
                && children.isEmpty()
                && LIST.matcher(text(node.getClassName())).matches();
        if (!emptyList && (box.isEmpty() || !box.intersect(visible))) {
            return children;
        }
        var element = new ViewNode(
                text(node.getClassName()),
                text(node.getViewIdResourceName()),
                text(node.getText()),
                text(node.getContentDescription()),
                text(node.getHintText()),
                box(box),
                traits(node),
                children);
        if (TextUtils.isEmpty(node.getError())) {
            return List.of(element);
        }
        box.left = Math.max(box.left, box.right - ERROR_ICON);
        return List.of(
                element,
                new ViewNode(
                        TextView.class.getName(),
                        "android:id/error",
                        text(node.getError()),
                        "",
                        "",
                        box(box),
                        Set.of(Trait.ENABLED),
                        List.of()));
    }

    /** A list takes the touches for its rows, and says so only while an accessibility service runs. */
    private static void markRow(View view, AccessibilityNodeInfo node) {
        if (view.getParent() instanceof AbsListView list && !view.hasExplicitFocusable()) {
            int position = list.getPositionForView(view);
            ListAdapter rows = list.getAdapter();
            if (rows != null && position >= 0 && position < rows.getCount() && rows.isEnabled(position)) {
                node.setClickable(node.isClickable()
                        || list.getOnItemClickListener() != null
                        || list.getChoiceMode() != ListView.CHOICE_MODE_NONE);
                node.setLongClickable(node.isLongClickable() || list.isLongClickable());
            }
        }
    }

    private static @Nullable View find(View view, int accessibilityId) {
        View found = view.getAccessibilityViewId() == accessibilityId ? view : null;
        for (int i = 0; found == null && view instanceof ViewGroup group && i < group.getChildCount(); i++) {
            found = find(group.getChildAt(i), accessibilityId);
        }
        return found;
    }

    private static String idOf(View view) {
        try {
            return (view.getId() >>> 24) == 0 ? "" : view.getResources().getResourceName(view.getId());
        } catch (Resources.NotFoundException madeUpByTheApp) {
            return "";
        }
    }

    private static Set<Trait> traits(AccessibilityNodeInfo node) {
        Set<Trait> traits = EnumSet.allOf(Trait.class);
        traits.removeIf(trait -> !switch (trait) {
            case ENABLED -> node.isEnabled();
            case CLICKABLE -> node.isClickable();
            case LONG_CLICKABLE -> node.isLongClickable();
            case SCROLLABLE -> node.isScrollable();
            case EDITABLE -> node.isEditable();
            case CHECKABLE -> node.isCheckable();
            case CHECKED -> node.isChecked();
            case SELECTED -> node.isSelected();
            case FOCUSABLE -> node.isFocusable();
            case FOCUSED -> node.isFocused();
            case PASSWORD -> node.isPassword();
            case NUMERIC -> (node.getInputType() & InputType.TYPE_MASK_CLASS) == InputType.TYPE_CLASS_NUMBER;
        });
        return traits;
    }

    private static ViewNode.Box box(Rect box) {
        return new ViewNode.Box(box.left, box.top, box.right, box.bottom);
    }

    private static String text(@Nullable CharSequence text) {
        String whole = Objects.toString(text, "");
        return whole.substring(0, Math.min(whole.length(), MAX_TEXT));
    }
}
