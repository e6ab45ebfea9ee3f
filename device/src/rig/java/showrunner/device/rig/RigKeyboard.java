package showrunner.device.rig;

import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Node;

/** Keys that edit the focused field. A tap leaves the caret in the middle of its text, as a finger may. */
final class RigKeyboard {
    private final RigPhone phone;
    private @Nullable StringBuilder text;
    private int caret;
    private boolean allSelected;
    private boolean shown;

    RigKeyboard(RigPhone phone) {
        this.phone = phone;
    }

    synchronized void forgetField() {
        text = null;
        allSelected = false;
    }

    synchronized boolean isShown() {
        return shown;
    }

    /** Says whether it was showing. */
    synchronized boolean hide() {
        boolean was = shown;
        shown = false;
        return was;
    }

    synchronized void selectAll() {
        allSelected = true;
    }

    synchronized void type(String keys) {
        StringBuilder field = field();
        field.insert(caret, keys);
        caret += keys.length();
        replace(field.toString());
    }

    synchronized void delete(boolean forward) {
        boolean selection = allSelected;
        StringBuilder field = field();
        if (!selection && (forward ? caret < field.length() : caret > 0)) {
            field.deleteCharAt(forward ? caret : --caret);
        }
        replace(field.toString());
    }

    synchronized void replace(String whole) {
        shown = true;
        phone.perform(Action.input(null, whole));
    }

    private StringBuilder field() {
        if (text == null) {
            text = new StringBuilder(phone.focusedField().map(Node::text).orElse(""));
            caret = text.length() / 2;
        }
        if (allSelected) {
            allSelected = false;
            text.setLength(0);
            caret = 0;
        }
        return text;
    }
}
