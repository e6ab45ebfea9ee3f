package showrunner.cli.graph;

import java.util.List;
import java.util.Locale;
import showrunner.prompts.Usage;
import showrunner.reports.text.Plain;

/** Words and numbers for a terminal. */
final class Text {
    private Text() {}

    static String usage(Usage usage) {
        String cost = usage.cost() == null ? "" : String.format(Locale.ROOT, ", costing %.4f", usage.cost());
        return Plain.count(usage.calls(), "call") + " and " + Plain.count(usage.tokens(), "token") + cost;
    }

    /** The first few, and how many more there are. */
    static String some(List<String> all, int most, String separator) {
        String first = Plain.line(String.join(separator, all.subList(0, Math.min(most, all.size()))));
        return all.size() > most ? first + " and " + Plain.number(all.size() - most) + " more" : first;
    }
}
