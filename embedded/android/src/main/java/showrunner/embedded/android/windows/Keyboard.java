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
import java.util.Objects;
import java.util.Optional;
import showrunner.embedded.android.time.MainLoop;

/** Types as a soft keyboard does, through the focused field's input connection, and presses keys. */
public final class Keyboard {
    private static final int ALL_TEXT = 1 << 20;

    private final Windows windows;
    private final MainLoop loop;

    public Keyboard(Windows windows, MainLoop loop) {
        this.windows = windows;
        this.loop = loop;
    }

    /** Replaces the focused field's text. False if no field has the focus. */
    public boolean type(String text) {
        Optional<Field> field = focusedField();
        field.ifPresent(focused -> loop.run(() -> focused.replace(text)));
        return field.isPresent();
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
        var info = new EditorInfo();
        return windows.focusable()
                .map(window -> window.view().findFocus())
                .flatMap(view -> Optional.ofNullable(view.onCreateInputConnection(info))
                        .map(connection -> new Field(view, connection, info)));
    }

    private record Field(View view, InputConnection connection, EditorInfo info) {
        void replace(String text) {
            connection.beginBatchEdit();
            connection.finishComposingText();
            connection.setSelection(0, length());
            connection.commitText(text, 1);
            connection.endBatchEdit();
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
