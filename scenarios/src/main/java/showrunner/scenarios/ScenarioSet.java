package showrunner.scenarios;

import java.util.List;

/** The scenarios of some files, and all that their reader has to say about them. */
public record ScenarioSet(List<Scenario> scenarios, List<Remark> remarks) {
    public ScenarioSet {
        scenarios = List.copyOf(scenarios);
        remarks = List.copyOf(remarks);
    }

    public List<Remark> remarks(Remark.Kind kind) {
        return remarks.stream().filter(remark -> remark.kind() == kind).toList();
    }
}
