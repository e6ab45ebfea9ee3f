package showrunner.language.actions;

/** A control's name, and the row or place that holds it. Either may be empty. */
record Target(String name, String scope) {}
