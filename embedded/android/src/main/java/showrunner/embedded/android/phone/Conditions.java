package showrunner.embedded.android.phone;

import showrunner.embedded.android.windows.Look;

/** What the user has set, which outlives the app's process. */
record Conditions(Look look, boolean airplaneMode) {
    static final Conditions USUAL = new Conditions(Look.USUAL, false);
}
