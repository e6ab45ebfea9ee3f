package showrunner.scenarios.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import showrunner.scenarios.Remark;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.ScriptWording;

/** Makes scenarios of one file's cases: gives each an id, and warns of those that cannot be played. */
final class CaseList {
    private record Placed(WrittenCase written, Remarks remarks) {}

    private final List<Placed> cases = new ArrayList<>();
    private final Map<String, List<Map<String, String>>> examples = new HashMap<>();
    private final ScriptWording wording;

    CaseList(ScriptWording wording) {
        this.wording = wording;
    }

    /** @param remarks those of the file or sheet that holds them */
    CaseList add(List<WrittenCase> found, Remarks remarks) {
        for (WrittenCase written : found) {
            if (written.steps.isEmpty()) {
                remarks.warn(
                        written.line,
                        "the case \"" + (written.id + " " + written.title).strip()
                                + "\" has no steps, so it is not played");
            } else {
                cases.add(new Placed(written, remarks));
            }
        }
        return this;
    }

    int size() {
        return cases.size();
    }

    /** Whether any step does or checks something in English. */
    boolean hasKnownStep() {
        return cases.stream().anyMatch(placed -> isKnown(placed.written()));
    }

    private boolean isKnown(WrittenCase written) {
        return written.steps.stream().map(Step::text).anyMatch(wording::isKnownStep);
    }

    /** @throws NoCasesException if no case has a step */
    List<Scenario> scenarios(String fileId, List<String> tags, Remarks file) {
        if (cases.isEmpty()) {
            throw new NoCasesException(file.origin(), 1, ScenarioLimits.NO_STEPS);
        }
        boolean english = hasKnownStep();
        if (!english) {
            file.warn(0, Remark.NOT_ENGLISH);
        }
        List<Scenario> scenarios = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Placed placed : cases) {
            WrittenCase written = placed.written();
            String given = !written.id.isEmpty()
                    ? written.id
                    : cases.size() == 1 ? fileId : fileId + "-" + (scenarios.size() + 1);
            int use = uses.merge(given, 1, Integer::sum);
            String id = use == 1 ? given : given + "~" + use;
            if (use > 1) {
                placed.remarks()
                        .warn(written.line, "the id \"" + given + "\" is used above, so this case is \"" + id + "\"");
            }
            if (!written.examples.isEmpty()) {
                examples.put(id, written.examples);
            }
            String origin = placed.remarks().origin();
            scenarios.add(new Scenario(
                    id,
                    written.title.isBlank() ? id : written.title,
                    origin,
                    Stream.concat(tags.stream(), written.tags.stream())
                            .distinct()
                            .toList(),
                    written.preconditions,
                    ScenarioLimits.checked(written.steps, origin, written.line, ScenarioLimits.NO_STEPS),
                    written.expected,
                    Stream.concat(
                                    written.steps.stream().flatMap(step -> step.failures().stream()),
                                    written.actual.stream())
                            .distinct()
                            .toList()));
        }
        return scenarios;
    }

    /** The rows of examples under the scenarios that were made, by their ids. */
    Map<String, List<Map<String, String>>> examples() {
        return examples;
    }
}
