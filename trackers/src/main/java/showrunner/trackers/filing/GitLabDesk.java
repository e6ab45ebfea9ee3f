package showrunner.trackers.filing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.api.Api;
import showrunner.trackers.rendering.Fingerprints;
import showrunner.trackers.rendering.MarkdownStyle;
import showrunner.trackers.rendering.Rendered;
import showrunner.trackers.rendering.Style;

/** Files to GitLab. */
record GitLabDesk(Api api) implements Desk {
    @Override
    public Style style() {
        return new MarkdownStyle();
    }

    /** Its limit is a mebibyte, and a character takes up to three bytes. */
    @Override
    public int limit() {
        return 340_000;
    }

    @Override
    public List<Ticket> find(String fingerprint) {
        HttpUrl newest = api.address()
                .issues()
                .query("scope=all&order_by=created_at&sort=desc&per_page=100")
                .build();
        return Stream.of(
                        newest.newBuilder(),
                        newest.newBuilder()
                                .addQueryParameter("in", "description")
                                .addQueryParameter("search", fingerprint))
                .flatMap(url -> api.list(api.get(url).body()).stream())
                .filter(issue -> Fingerprints.closes(issue.path("description").asText(), fingerprint))
                .map(this::ticket)
                .toList();
    }

    @Override
    public List<String> uploadBefore(IssueDraft.Attachment file) {
        return List.of(api.text(
                api.upload(api.address().at("projects", api.address().project(), "uploads"), file)
                        .body()
                        .path("markdown")));
    }

    @Override
    public Ticket create(Rendered text, List<String> labels, Consumer<String> notes) {
        ObjectNode request = JsonNodeFactory.instance
                .objectNode()
                .put("title", text.title())
                .put("description", text.body())
                .put(
                        "labels",
                        labels.stream().map(label -> label.replace(',', ' ')).collect(Collectors.joining(",")));
        return ticket(api.create(api.address().issues(), request).body());
    }

    private Ticket ticket(JsonNode issue) {
        return new Ticket(api.text(issue.path("iid")), api.text(issue.path("web_url")));
    }
}
