package showrunner.cli.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;
import showrunner.reports.finding.Finding;
import showrunner.review.InboxQuery;

/** The flags that choose findings. */
final class QueryOptions {
    @Option(
            names = "--status",
            split = ",",
            paramLabel = "STATUS",
            description = "new, known, unsure, accepted, rejected, duplicate or fixed. Default: all.")
    private List<Finding.Status> statuses = new ArrayList<>();

    @Option(
            names = "--kind",
            split = ",",
            paramLabel = "KIND",
            description = "crash, anr, functional, display or suggestion. Default: all.")
    private List<Finding.Kind> kinds = new ArrayList<>();

    @Option(names = "--scenario", paramLabel = "TEXT", description = "Only of scenarios whose name holds this.")
    private String scenario = "";

    @Option(names = "--search", paramLabel = "WORDS", description = "Only findings that hold all these words.")
    private String words = "";

    @Option(names = "--min-confidence", paramLabel = "0..1", description = "Only findings at least this sure.")
    private double leastConfidence;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            description = "priority (the default), newest, confidence, kind, status or scenario.")
    private InboxQuery.Order order = InboxQuery.Order.PRIORITY;

    InboxQuery query() {
        return new InboxQuery(words, Set.copyOf(statuses), Set.copyOf(kinds), scenario, leastConfidence, order);
    }
}
