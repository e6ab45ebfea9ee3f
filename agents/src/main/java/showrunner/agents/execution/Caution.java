package showrunner.agents.execution;

import showrunner.controls.guard.AvoidList;
import showrunner.device.Control;
import showrunner.language.Vocabulary;
import showrunner.language.Words;

/** What may be touched when no scenario asks for it. The less a device's data can be replaced, the less is. */
public final class Caution {
    private final AvoidList avoid;
    private final boolean disposable;
    private final boolean wipes;

    /** @param wipes whether the user allows the app's data to be wiped */
    public Caution(Stage stage, boolean wipes) {
        this.avoid = stage.avoid();
        this.disposable = stage.info().disposable();
        this.wipes = wipes;
    }

    public boolean allows(Control control) {
        return !avoid.forbids(control) && allows(control.label() + " " + Words.ofId(control.id()));
    }

    /** For a control's words, or a step's. */
    public boolean allows(String words) {
        return disposable || (!Vocabulary.COSTLY.occursIn(words) && (wipes || !Vocabulary.DESTRUCTIVE.occursIn(words)));
    }
}
