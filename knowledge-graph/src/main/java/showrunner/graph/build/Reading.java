package showrunner.graph.build;

import java.util.List;
import showrunner.scenarios.Report;

/** A report, taken apart. */
record Reading(StoredReport entry, Report report) {
    /** What is wished for or was turned down says nothing of how the app should behave, nor of how it fails. */
    boolean isWish() {
        return entry.wish() || report.request();
    }

    boolean isBug() {
        return !isWish()
                && (entry.kind().equals(StoredReport.ISSUE) || entry.kind().equals(StoredReport.FINDING));
    }

    List<Report> cases() {
        return report.cases().stream().filter(each -> !each.steps().isEmpty()).toList();
    }
}
