package showrunner.graph.lessons;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import showrunner.graph.build.GraphBuilder;
import showrunner.graph.build.StoredReport;
import showrunner.graph.store.Row;
import showrunner.graph.store.Store;
import showrunner.scenarios.Report;

/** Makes the graph agree with the reviewers' verdicts. */
public final class Lessons {
    private final Store store;
    private final GraphBuilder builder;

    public Lessons(Store store, GraphBuilder builder) {
        this.store = store;
        this.builder = builder;
    }

    /**
     * Replaces all that was taught before, and writes nothing when nothing has changed. An oracle that the graph does
     * not have is passed over.
     *
     * @param muted the ids of oracles and failures that no agent is to be given
     * @param rejections by oracle id, how many rejected findings rested on it; each halves its score
     * @param accepted each joins the graph as a scenario with an oracle, whose source is {@code finding#ID}
     */
    public synchronized void teach(Set<String> muted, Map<String, Integer> rejections, List<AcceptedFinding> accepted) {
        Map<String, String> stored = new HashMap<>();
        store.run("findings").forEach(row -> stored.put(row.text("source"), row.text("hash")));
        Map<StoredReport, Report> changed = new LinkedHashMap<>();
        for (AcceptedFinding finding : accepted) {
            if (!finding.entry().hash().equals(stored.remove(finding.source()))) {
                changed.put(finding.entry(), finding.report());
            }
        }
        if (!stored.isEmpty()) {
            Map<String, List<String>> withdrawn = Map.of("sources", List.copyOf(stored.keySet()));
            store.write(graph -> {
                graph.run("forget-scenarios", withdrawn);
                graph.run("forget-reports", withdrawn);
            });
        }
        if (!changed.isEmpty()) {
            builder.add(changed);
        }
        judge(muted, rejections);
    }

    private void judge(Set<String> muted, Map<String, Integer> rejections) {
        Set<String> named = new HashSet<>(muted);
        named.addAll(rejections.keySet());
        List<Map<String, Object>> changes = new ArrayList<>();
        for (Row oracle : store.run("judged-oracles", Map.of("ids", List.copyOf(named)))) {
            String id = oracle.text("id");
            int rejected = rejections.getOrDefault(id, 0);
            if (oracle.flag("muted") != muted.contains(id) || oracle.count("rejections") != rejected) {
                changes.add(Map.of("id", id, "muted", muted.contains(id), "rejections", rejected));
            }
        }
        if (!changes.isEmpty()) {
            store.write(graph -> graph.run("judge-oracles", Map.of("oracles", changes)));
        }
    }
}
