package showrunner.device.remote;

import java.util.Locale;

/** A device's conditions. A value that {@link #read} gave can be written back; its form is the back end's own. */
public interface Settings {
    /** What a step can change, with the values that it may ask for. */
    enum Condition {
        /** "landscape" or "portrait". */
        ROTATION,
        /** "on" or "off". */
        AIRPLANE_MODE,
        /** "on" or "off". */
        DARK_MODE,
        /** A factor such as "1.5". */
        FONT_SCALE,
        /** "on". Not for steps: it keeps the screen from locking while a model thinks. */
        STAY_AWAKE,
        /** "off". Not for steps: with it on, a tap on a field of an emulator raises a lesson in handwriting. */
        STYLUS_HANDWRITING;

        /** The name for people. */
        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    String read(Condition condition);

    void write(Condition condition, String value);
}
