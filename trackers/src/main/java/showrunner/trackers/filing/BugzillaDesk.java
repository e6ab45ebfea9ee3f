package showrunner.trackers.filing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.BugzillaBugs;
import showrunner.trackers.rendering.Fingerprints;
import showrunner.trackers.rendering.PlainStyle;
import showrunner.trackers.rendering.Rendered;
import showrunner.trackers.rendering.Style;

/** Files to Bugzilla. */
record BugzillaDesk(Api api) implements Desk {
    BugzillaDesk {
        if (!api.address().options().containsKey("component")) {
            throw new BadSourceException(
                    "Bugzilla needs a component to file to: bugzilla:https://HOST/PRODUCT?component=NAME.");
        }
    }

    @Override
    public Style style() {
        return new PlainStyle();
    }

    @Override
    public int limit() {
        return 65_535;
    }

    @Override
    public List<String> shortcomings(IssueDraft draft) {
        return draft.labels().isEmpty() ? List.of() : List.of("Bugzilla has no free labels, so they are left out.");
    }

    /** A substring search reads the database itself, so it does not lag as a full-text index would. */
    @Override
    public List<Ticket> find(String fingerprint) {
        BugzillaBugs.requireKeyIsRead(api);
        HttpUrl.Builder search = BugzillaBugs.search(api.address())
                .addQueryParameter("f1", "longdesc")
                .addQueryParameter("o1", "casesubstring")
                .addQueryParameter("v1", fingerprint)
                .addQueryParameter("limit", "100");
        return BugzillaBugs.fetch(api, search).stream()
                .filter(bug -> Fingerprints.closes(bug.path("description").asText(), fingerprint))
                .map(this::ticket)
                .toList();
    }

    @Override
    public Ticket create(Rendered text, List<String> labels, Consumer<String> notes) {
        ObjectNode request = JsonNodeFactory.instance
                .objectNode()
                .put("product", api.address().project())
                .put("summary", text.title())
                .put("description", text.body())
                .put("version", "unspecified")
                .put("op_sys", "All")
                .put("platform", "All");
        api.address().options().forEach(request::put);
        request.remove("auth");
        return ticket(api.create(api.address().at("rest", "bug"), request).body());
    }

    @Override
    public void attachAfter(Ticket ticket, IssueDraft.Attachment file) {
        ObjectNode request = JsonNodeFactory.instance
                .objectNode()
                .put("file_name", file.name())
                .put("summary", file.name())
                .put("content_type", file.mimeType())
                .put("data", Base64.getEncoder().encodeToString(file.bytes()));
        request.putArray("ids").add(ticket.number());
        api.create(api.address().at("rest", "bug", ticket.number(), "attachment"), request);
    }

    private Ticket ticket(JsonNode bug) {
        String id = api.text(bug.path("id"));
        return new Ticket(id, BugzillaBugs.link(api.address(), id));
    }
}
