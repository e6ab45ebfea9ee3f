package showrunner.graph.learnt;

import java.util.List;

/**
 * A story's step as it was once played and verified.
 *
 * @param source the story's file and the step's line
 * @param run the run that played it
 * @param needsModel whether a model played it, and its words do not simply name its move
 * @param sequel what the rest of its story took upon itself, such as answering a dialog
 * @param moves at least one
 */
public record LearntStep(
        String text,
        String source,
        String run,
        boolean needsModel,
        WordLimits limits,
        List<String> sequel,
        String startName,
        List<LearntMove> moves,
        End end) {

    public LearntStep {
        sequel = List.copyOf(sequel);
        moves = List.copyOf(moves);
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("a learnt step has no moves");
        }
    }

    /**
     * What the app's screens ask of another wording of the step.
     *
     * @param names the items and titles that the step named, which it must name too
     * @param rivals the words of the controls that were passed over, which it must not bring in
     */
    public record WordLimits(List<String> names, List<String> rivals) {
        public WordLimits {
            names = List.copyOf(names);
            rivals = List.copyOf(rivals);
        }
    }

    /**
     * The screen that followed.
     *
     * @param choices the labels of its controls, if it is a dialog or a menu
     */
    public record End(String screen, String name, List<String> choices) {
        public End {
            choices = List.copyOf(choices);
        }
    }

    public LearntMove.ScreenConditions start() {
        return moves.get(0).conditions();
    }

    public List<String> sentences() {
        return moves.stream().map(LearntMove::sentence).toList();
    }

    public String citation() {
        return source + " (run " + run + ")";
    }

    boolean replaces(LearntStep older) {
        return text.equals(older.text) && start().equals(older.start()) && sequel.equals(older.sequel);
    }
}
