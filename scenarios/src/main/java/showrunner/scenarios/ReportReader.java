package showrunner.scenarios;

import java.util.Collection;
import showrunner.scenarios.reports.ReportTemplate;
import showrunner.scenarios.reports.Reports;

/** Reads bug reports as people write them. Thread-safe; making one loads its word lists, so share it. */
public final class ReportReader {
    private final Reports reports;
    private final ReportTemplate template;

    private ReportReader(Reports reports, ReportTemplate template) {
        this.reports = reports;
        this.template = template;
    }

    /** A reader for single reports. */
    public static ReportReader plain() {
        return new ReportReader(new Reports(), ReportTemplate.NONE);
    }

    /** A reader that also drops the template text which many of these Markdown bodies repeat. */
    public static ReportReader forCorpus(Collection<String> bodies) {
        Reports reports = new Reports();
        return new ReportReader(reports, reports.learn(bodies));
    }

    /** Never refuses: a report with nothing to find has no steps. A blank title is taken from the body. */
    public Report read(String title, String markdownBody) {
        return reports.read(title, markdownBody, template);
    }
}
