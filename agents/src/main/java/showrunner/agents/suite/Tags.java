package showrunner.agents.suite;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import showrunner.scenarios.Scenario;

/** Picks scenarios by the tags in their front matter. */
public final class Tags {
    private Tags() {}

    /** Those with one of the tags; all of them if there is no tag. A misspelt tag must not make an empty run pass. */
    public static List<Scenario> select(List<Scenario> scenarios, List<String> tags) {
        Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        scenarios.forEach(scenario -> known.addAll(scenario.tags()));
        for (String tag : tags) {
            if (!known.contains(tag)) {
                throw new BadRunException("No scenario has the tag \"" + tag + "\". "
                        + (known.isEmpty() ? "None has any tag." : "Their tags: " + String.join(", ", known) + "."));
            }
        }
        return scenarios.stream()
                .filter(scenario -> tags.isEmpty()
                        || scenario.tags().stream()
                                .anyMatch(own -> tags.stream().anyMatch(own::equalsIgnoreCase)))
                .toList();
    }
}
