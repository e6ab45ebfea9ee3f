package showrunner.agents.detector;

import java.util.List;
import showrunner.trace.Trace;

/** Judges with no model: only the graph's oracles that can be checked as text. */
public final class BuiltinDetector implements Detector {
    @Override
    public Judgement judge(Trace trace, Brief brief) {
        return Judgement.of(trace, brief.step().isEmpty() ? List.of() : OracleCheck.inspect(trace, brief.oracles()));
    }
}
