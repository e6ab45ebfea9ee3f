package showrunner.trackers.filing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.TrackerException;
import showrunner.trackers.api.Address;
import showrunner.trackers.api.Api;
import showrunner.trackers.rendering.Fingerprints;
import showrunner.trackers.rendering.MarkdownStyle;
import showrunner.trackers.rendering.Rendered;
import showrunner.trackers.rendering.Style;

/** Files to GitHub. */
record GitHubDesk(Api api) implements Desk {
    @Override
    public Style style() {
        return new MarkdownStyle();
    }

    @Override
    public int limit() {
        return 65_536;
    }

    @Override
    public List<String> shortcomings(IssueDraft draft) {
        return draft.attachments().isEmpty()
                ? List.of()
                : List.of("GitHub's API takes no screenshots; drag them into the issue yourself.");
    }

    @Override
    public boolean takesAttachments() {
        return false;
    }

    /** The search lags by minutes; the list of the newest issues does not. */
    @Override
    public List<Ticket> find(String fingerprint) {
        Address address = api.address();
        List<JsonNode> issues = new ArrayList<>(
                api.list(api.get(address.issues().query("state=all&sort=created&direction=desc&per_page=100"))
                        .body()));
        JsonNode search = api.get(address.at("search", "issues")
                        .addQueryParameter(
                                "q", "repo:" + address.project() + " is:issue in:body \"" + fingerprint + "\"")
                        .addQueryParameter("per_page", "100"))
                .body();
        issues.addAll(api.list(search.path("items")));
        List<Ticket> found = issues.stream()
                .filter(issue -> !issue.hasNonNull("pull_request")
                        && Fingerprints.closes(issue.path("body").asText(), fingerprint))
                .map(this::ticket)
                .toList();
        if (found.isEmpty() && search.path("incomplete_results").asBoolean()) {
            throw new TrackerException(
                    address.name() + " did not finish its search, so the issue may be there already. Try again.");
        }
        return found;
    }

    @Override
    public Ticket create(Rendered text, List<String> labels, Consumer<String> notes) {
        ObjectNode request =
                JsonNodeFactory.instance.objectNode().put("title", text.title()).put("body", text.body());
        labels.forEach(request.putArray("labels")::add);
        JsonNode issue = api.create(api.address().issues(), request).body();
        if (issue.path("labels").isArray() && issue.path("labels").isEmpty() && !labels.isEmpty()) {
            notes.accept("GitHub dropped the labels, as it does for a token without push access.");
        }
        return ticket(issue);
    }

    private Ticket ticket(JsonNode issue) {
        return new Ticket(api.text(issue.path("number")), api.text(issue.path("html_url")));
    }
}
