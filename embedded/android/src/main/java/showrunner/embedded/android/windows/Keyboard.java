package showrunner.embedded.android.windows;

import android.graphics.Rect;
import android.text.InputType;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.View;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.embedded.android.time.MainLoop;

/** Types as a soft keyboard does, through the focused field's input connection, and presses keys. */
public final class Keyboard {
    private static final int ALL_TEXT = 1 << 20;
    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final int MOST_SINGLE_LETTERS = 40;
    private static final long SLIDE_MILLIS = 3 * MainLoop.FRAME_MILLIS;

    private final Windows windows;
    private final MainLoop loop;

    public Keyboard(Windows windows, MainLoop loop) {
        this.windows = windows;
        this.loop = loop;
    }

    /**
     * Replaces the focused field's text, a letter at a time, since apps watch for the first letter or move the focus on
     * after each. False if no field has the focus.
     */
    public boolean type(String text) {
        Field field = focusedField().orElse(null);
        if (field == null) {
            return false;
        }
        loop.run(() -> windows.setKeyboard(true));
        loop.run(field::selectAll);
        for (String letters : strokes(text)) {
            View root = field.view().getRootView();
            // A prompt that the first letters bring up does not swallow the rest.
            if (root.findFocus() != field.view()) {
                field = fieldIn(root).orElse(field);
            }
            InputConnection connection = field.connection();
            loop.run(() -> connection.commitText(letters, 1));
        }
        return true;
    }

    /** Puts the keyboard away, if it is up, and lets the windows take back its room. */
    public void hide() {
        if (!windows.keyboard().isEmpty()) {
            loop.run(() -> windows.setKeyboard(false));
            loop.runFor(SLIDE_MILLIS);
        }
    }

    /** Puts the keyboard away if it has pushed a part of the window out of sight. */
    public void hideIfInTheWay() {
        if (windows.focusable().filter(Window::givesWayToKeyboard).isPresent()) {
            hide();
        }
    }

    /** Puts the keyboard away, and says how far down the screen that has moved what lay at the point. */
    public int hideTracking(int x, int y) {
        Optional<Window> under = windows.touchable().stream()
                .filter(window -> window.frame().contains(x, y))
                .reduce((lower, upper) -> upper);
        int before = under.map(Window::contentTop).orElse(0);
        hide();
        return under.map(Window::contentTop).orElse(0) - before;
    }

    public boolean covers(int x, int y) {
        return windows.keyboard().contains(x, y);
    }

    /** Whether the point is in the field that has the focus already, where a tap might hit a button inside it. */
    public boolean isFocusedAt(int x, int y) {
        var box = new Rect();
        focusedField()
                .map(Field::view)
                .filter(TextView.class::isInstance)
                .ifPresent(view -> view.getBoundsOnScreen(box));
        return box.contains(x, y);
    }

    /** The keyboard's action key: "search", "done" or "next" where the field has one, else a line break. */
    public void enter() {
        focusedField()
                .filter(Field::hasAction)
                .ifPresentOrElse(field -> loop.run(field::performAction), () -> press(KeyEvent.KEYCODE_ENTER));
    }

    public void press(int key) {
        windows.focusable().ifPresent(window -> {
            long now = loop.now();
            int flags = KeyEvent.FLAG_FROM_SYSTEM | KeyEvent.FLAG_KEEP_TOUCH_MODE;
            for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
                var event = new KeyEvent(
                        now,
                        now,
                        action,
                        key,
                        0,
                        0,
                        KeyCharacterMap.VIRTUAL_KEYBOARD,
                        0,
                        flags,
                        InputDevice.SOURCE_KEYBOARD);
                loop.run(() -> window.deliver(event));
            }
        });
    }

    private Optional<Field> focusedField() {
        return windows.focusable().flatMap(window -> fieldIn(window.view()));
    }

    private static Optional<Field> fieldIn(View root) {
        var info = new EditorInfo();
        return Optional.ofNullable(root.findFocus())
                .flatMap(view -> Optional.ofNullable(view.onCreateInputConnection(info))
                        .map(connection -> new Field(view, connection, info)));
    }

    /** The text's letters. The rest of a long text comes as one, and an empty text is one stroke that deletes. */
    private static List<String> strokes(String text) {
        var strokes = new ArrayList<String>();
        Matcher letter = LETTER.matcher(text);
        int typed = 0;
        while (strokes.size() < MOST_SINGLE_LETTERS && letter.find()) {
            strokes.add(letter.group());
            typed = letter.end();
        }
        if (typed < text.length() || text.isEmpty()) {
            strokes.add(text.substring(typed));
        }
        return strokes;
    }

    private record Field(View view, InputConnection connection, EditorInfo info) {
        void selectAll() {
            connection.finishComposingText();
            connection.setSelection(0, length());
        }

        boolean hasAction() {
            return info.inputType != InputType.TYPE_NULL
                    && (info.imeOptions & EditorInfo.IME_FLAG_NO_ENTER_ACTION) == 0
                    && action() > EditorInfo.IME_ACTION_NONE;
        }

        void performAction() {
            connection.performEditorAction(action());
        }

        private int action() {
            return info.actionId != 0 ? info.actionId : info.imeOptions & EditorInfo.IME_MASK_ACTION;
        }

        private int length() {
            if (view instanceof TextView field) {
                return field.length();
            }
            return Objects.requireNonNullElse(connection.getTextBeforeCursor(ALL_TEXT, 0), "")
                            .length()
                    + Objects.requireNonNullElse(connection.getSelectedText(0), "")
                            .length()
                    + Objects.requireNonNullElse(connection.getTextAfterCursor(ALL_TEXT, 0), "")
                            .length();
        }
    }
}
