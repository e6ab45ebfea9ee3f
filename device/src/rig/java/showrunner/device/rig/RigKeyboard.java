package showrunner.device.rig;

import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.rig.RigPhone.Quirk;

/** Keys that edit the focused field. A tap leaves the caret in the middle of its text, as a finger may. */
final class RigKeyboard {
    private final RigPhone phone;
    private @Nullable StringBuilder text;
    private int caret;
    private boolean allSelected;

    RigKeyboard(RigPhone phone) {
        this.phone = phone;
    }

    synchronized void forgetField() {
        text = null;
        allSelected = false;
    }

    Bounds area() {
        return phone.screen().keyboard();
    }

    /** The system's flag says what was asked for, and the keyboard's own is left standing when its window goes. */
    String state() {
        boolean hardware = phone.has(Quirk.HARDWARE_KEYBOARD);
        boolean asked = hardware ? phone.focusedField().isPresent() : area().area() > 0;
        String hint = phone.focusedField()
                .map(Node::hint)
                .filter(words -> !words.isEmpty())
                .orElse("null");
        return """
                  mShowRequested=%1$b mShowExplicitlyRequested=false mShowForced=false mInputShown=%1$b
                  mInputEditorInfo:
                    inputType=0x%2$s imeOptions=0x6 privateImeOptions=null
                    actionLabel=null actionId=0
                    initialSelStart=0 initialSelEnd=0 initialCapsMode=0x0
                    hintText=%3$s label=null
                  mIsInputViewShown=%4$b mStatusIcon=0
                """.formatted(asked, phone.has(Quirk.MULTI_LINE_FIELDS) ? "20001" : "1", hint, !hardware);
    }

    String window() {
        Bounds keys = area();
        return "  Window #3 Window{5d1e2a0 u0 InputMethod}:\n    touchable region=SkRegion((%d,%d,%d,%d))\n"
                .formatted(keys.left(), keys.top(), keys.right(), keys.bottom());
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

    synchronized void delete(boolean forward, int times) {
        int letters = allSelected ? times - 1 : times;
        StringBuilder field = field();
        int from = forward ? caret : Math.max(0, caret - letters);
        field.delete(from, forward ? caret + letters : caret);
        caret = from;
        replace(field.toString());
    }

    void replace(String whole) {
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
