package showrunner.controls.acting;

/** A sub-step that code knows how to carry out. It returns once the effect has been seen. */
public interface Routine {
    void perform(Actor actor) throws StepFailure;
}
