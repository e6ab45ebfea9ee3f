package showrunner.agents.detector;

import showrunner.trace.Trace;

/** Judges what an app did. The deterministic checks and the rules for expectations run beside it, whichever it is. */
public interface Detector {
    /**
     * Called for every recorded action, several at a time and in order: at the end of a step, or sooner in a long
     * one. It may be called on another thread than the one that plays, and must not act on the device.
     *
     * @param trace ends with the actions to judge, which begin at {@link Brief#from()}
     */
    Judgement judge(Trace trace, Brief brief);
}
