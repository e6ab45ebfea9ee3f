package showrunner.reports.text;

import java.util.Comparator;
import java.util.List;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;

/** The lists that reports keep apart, in the order in which they show them. */
public enum FindingGroup {
    NEW("new defect", "New defects"),
    KNOWN("known defect", "Known defects"),
    UNSURE("unsure finding", "Unsure: for a person to judge"),
    SUGGESTION("suggestion", "Suggestions");

    private final String noun;
    private final String title;

    FindingGroup(String noun, String title) {
        this.noun = noun;
        this.title = title;
    }

    public String noun() {
        return noun;
    }

    public String title() {
        return title;
    }

    /** Those of its findings that belong here, the worst first, each followed by those that may share its cause. */
    public List<Finding> of(Run run) {
        List<Finding> worstFirst = run.findings().stream()
                .filter(finding -> shelf(finding) == this)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
        return run.causes().together(worstFirst, finding -> finding);
    }

    private static FindingGroup shelf(Finding finding) {
        if (finding.kind() == Finding.Kind.SUGGESTION) {
            return SUGGESTION;
        }
        return switch (finding.status()) {
            case NEW -> NEW;
            case UNSURE -> UNSURE;
            default -> KNOWN;
        };
    }
}
