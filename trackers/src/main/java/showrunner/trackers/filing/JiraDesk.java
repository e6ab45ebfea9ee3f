package showrunner.trackers.filing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.JiraSearch;
import showrunner.trackers.api.RequestFailure;
import showrunner.trackers.rendering.AdfStyle;
import showrunner.trackers.rendering.Fingerprints;
import showrunner.trackers.rendering.Rendered;
import showrunner.trackers.rendering.Style;
import showrunner.trackers.rendering.WikiStyle;

/** Files to Jira Cloud or Data Center. */
record JiraDesk(Api api) implements Desk {
    private static final int NEWEST = 50;
    /** Deleted and hidden issues leave gaps between keys. */
    private static final int MAX_GAP = 3;

    @Override
    public Style style() {
        return api.jiraCloud() ? new AdfStyle() : new WikiStyle();
    }

    @Override
    public int limit() {
        return 32_767;
    }

    @Override
    public List<Ticket> find(String fingerprint) {
        String project = "project = \"" + api.address().project() + "\"";
        List<JsonNode> issues = new ArrayList<>(search(project + " ORDER BY key DESC"));
        issues.addAll(notIndexedYet(issues.isEmpty() ? 0 : number(issues.get(0))));
        issues.addAll(search(project + " AND description ~ \"\\\"" + fingerprint + "\\\"\""));
        return issues.stream()
                .filter(issue ->
                        Fingerprints.closes(issue.at("/fields/description").toString(), fingerprint))
                .map(this::ticket)
                .toList();
    }

    private List<JsonNode> search(String jql) {
        return new JiraSearch(api, jql, List.of("description"), NEWEST)
                .page(null)
                .issues();
    }

    /** Every Jira search lags, but keys count up, and an issue can be fetched by its key at once. */
    private List<JsonNode> notIndexedYet(long lastIndexed) {
        List<JsonNode> issues = new ArrayList<>();
        int gap = 0;
        for (long number = lastIndexed + 1; gap < MAX_GAP && number <= lastIndexed + NEWEST; number++) {
            try {
                issues.add(api.get(JiraSearch.resource(
                                        api, "issue/" + api.address().project() + "-" + number)
                                .query("fields=description"))
                        .body());
                gap = 0;
            } catch (RequestFailure failure) {
                if (failure.status() != 404 && failure.status() != 403) {
                    throw failure;
                }
                gap++;
            }
        }
        return issues;
    }

    private static long number(JsonNode issue) {
        String key = issue.path("key").asText();
        return key.matches(".*-\\d{1,15}") ? Long.parseLong(key.substring(key.lastIndexOf('-') + 1)) : 0;
    }

    @Override
    public Ticket create(Rendered text, List<String> labels, Consumer<String> notes) {
        ObjectNode request = JsonNodeFactory.instance.objectNode();
        ObjectNode fields = request.putObject("fields").put("summary", text.title());
        fields.putObject("project").put("key", api.address().project());
        fields.putObject("issuetype").put("name", api.address().options().getOrDefault("type", "Bug"));
        if (api.jiraCloud()) {
            fields.putRawValue("description", new RawValue(text.body()));
        } else {
            fields.put("description", text.body());
        }
        labels.forEach(label -> fields.withArrayProperty("labels").add(label.replaceAll("\\s+", "-")));
        try {
            return ticket(api.create(JiraSearch.resource(api, "issue"), request).body());
        } catch (RequestFailure failure) {
            if (labels.isEmpty()
                    || failure.status() != 400
                    || !String.valueOf(failure.getMessage()).contains("labels: ")) {
                throw failure;
            }
            notes.accept("This Jira project takes no labels on a new issue, so they are left out.");
            return create(text, List.of(), notes);
        }
    }

    @Override
    public void attachAfter(Ticket ticket, IssueDraft.Attachment file) {
        api.upload(
                JiraSearch.resource(api, "issue")
                        .addPathSegment(ticket.number())
                        .addPathSegment("attachments"),
                file);
    }

    private Ticket ticket(JsonNode issue) {
        String key = api.text(issue.path("key"));
        return new Ticket(key, api.address().at("browse", key).toString());
    }
}
