package showrunner.trackers.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import okhttp3.HttpUrl;

/** Bugzilla's search, with each bug's description, which takes a second request. */
public final class BugzillaBugs {
    private static final String FIELDS =
            "id,summary,status,resolution,is_open,type,severity,keywords,creation_time,last_change_time";

    private BugzillaBugs() {}

    public static HttpUrl.Builder search(Address address) {
        return address.at("rest", "bug")
                .addQueryParameter("product", address.project())
                .addQueryParameter("include_fields", FIELDS);
    }

    /** The bugs that the search finds, each with a {@code description} and a {@code link}. */
    public static List<JsonNode> fetch(Api api, HttpUrl.Builder search) {
        List<JsonNode> bugs = api.list(api.get(search).body().path("bugs"));
        if (bugs.isEmpty()) {
            return bugs;
        }
        HttpUrl.Builder comments = api.address()
                .at("rest", "bug", api.text(bugs.get(0).path("id")), "comment")
                .addQueryParameter("include_fields", "count,text");
        bugs.forEach(bug -> comments.addQueryParameter("ids", bug.path("id").asText()));
        JsonNode byBug = api.get(comments).body().path("bugs");
        for (JsonNode bug : bugs) {
            String id = bug.path("id").asText();
            // When the description is private, the first comment that is sent is a later one.
            JsonNode first = byBug.path(id).at("/comments/0");
            if (bug instanceof ObjectNode fields) {
                fields.put(
                                "description",
                                first.path("count").asInt() == 0
                                        ? first.path("text").asText("")
                                        : "")
                        .put("link", link(api.address(), id));
            }
        }
        return bugs;
    }

    public static String link(Address address, String id) {
        return address.at("show_bug.cgi").addQueryParameter("id", id).toString();
    }
}
