package showrunner.graph.map;

import showrunner.device.ControlRef;

/** Tells which controls of a screen the map counts as one. */
final class ControlKeys {
    private ControlKeys() {}

    /** The "Play" buttons of all rows are one control of the map. */
    static String of(ControlRef control) {
        boolean unnamed = control.label().isEmpty() && control.id().isEmpty();
        return control.label() + "\n" + control.id() + "\n" + (unnamed ? control.role() + " " + control.ordinal() : "");
    }
}
