package showrunner.exploration.quests;

import java.util.function.Consumer;

/**
 * One detour that could be taken.
 *
 * @param idea what is tried, such as "rotate" or "empty value"; a finding makes the same idea likelier elsewhere
 * @param place where it is tried; a command tries an idea once in each place
 * @param purpose for the report
 * @param from how many of the story's moves lead to where it starts
 * @param cost about how many actions it takes
 */
record Quest(Kind kind, String idea, String place, String purpose, int from, int cost, Consumer<Detour> script) {
    /** The sorts of detour, each with its share of the draws. */
    enum Kind {
        BOLD_INPUT(5),
        INTERRUPTION(3),
        DISTURBED_ACTION(2),
        STRAY_CONTROL(3),
        FROM_THE_TRACKER(1),
        FROM_THE_MODEL(14);

        final int weight;

        Kind(int weight) {
            this.weight = weight;
        }
    }

    String key() {
        return idea + "\n" + place;
    }
}
