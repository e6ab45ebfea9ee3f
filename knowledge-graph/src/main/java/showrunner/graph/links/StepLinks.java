package showrunner.graph.links;

import java.util.List;
import showrunner.device.MethodRun;

/**
 * What one step reached.
 *
 * @param step counts from 0; -1 is all that comes before the first step
 * @param methods those that ran, or that stack traces named
 * @param ids the resource ids on its screens, without their package
 * @param texts the words on its screens; kept only where the methods are not known
 */
public record StepLinks(
        int step, List<MethodRun> methods, List<String> activities, List<String> ids, List<String> texts) {
    /** Such as "Step 3". */
    public String label() {
        return step < 0 ? "The app's start" : "Step " + (step + 1);
    }
}
