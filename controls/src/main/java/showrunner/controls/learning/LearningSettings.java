package showrunner.controls.learning;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import showrunner.graph.learnt.LearntSteps;
import showrunner.language.StepParser;

/** How the plays of one command learn steps. */
public final class LearningSettings {
    final @Nullable LearntSteps steps;
    final boolean modelPlans;
    final Collection<String> secrets;

    private final StepParser parser;
    private @Nullable StepWords words;

    /**
     * @param steps null to neither learn nor recall
     * @param modelPlans whether the Planner is a model, which can go on from the middle of a step
     * @param secrets values that must never be stored
     */
    public LearningSettings(
            @Nullable LearntSteps steps, StepParser parser, boolean modelPlans, Collection<String> secrets) {
        this.steps = steps;
        this.parser = parser;
        this.modelPlans = modelPlans;
        this.secrets = secrets;
    }

    /** Its word lists are loaded only by a command that plays a story. */
    synchronized StepWords words() {
        if (words == null) {
            words = new StepWords(parser);
        }
        return words;
    }
}
