package showrunner.cli.graph;

import java.util.List;
import java.util.Locale;
import showrunner.prompts.Usage;

/** Words and numbers for a terminal. */
final class Text {
    private Text() {}

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String count(long number, String thing) {
        return number(number) + " " + thing + (number == 1 ? "" : "s");
    }

    static String usage(Usage usage) {
        String cost = usage.cost() == null ? "" : String.format(Locale.ROOT, ", costing %.4f", usage.cost());
        return count(usage.calls(), "call") + " and " + count(usage.tokens(), "token") + cost;
    }

    /** A tracker's text with nothing in it that a terminal would obey. */
    static String line(String untrusted) {
        return untrusted.replaceAll("\\p{Cc}+", " ");
    }

    /** The first few, and how many more there are. */
    static String some(List<String> all, int most, String separator) {
        String first = line(String.join(separator, all.subList(0, Math.min(most, all.size()))));
        return all.size() > most ? first + " and " + number(all.size() - most) + " more" : first;
    }
}
