package showrunner.trackers.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import okhttp3.HttpUrl;
import showrunner.trackers.BadSourceException;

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

    /**
     * Bugzilla up to 5.2 ignores a key in a header, and silently shows only the public bugs. The versions that read the
     * header also have {@code whoami}.
     */
    public static void requireKeyIsRead(Api api) {
        if (!api.signsWithHeader()) {
            return;
        }
        try {
            api.get(api.address().at("rest", "whoami"));
        } catch (RequestFailure failure) {
            if (failure.status() != 404) {
                throw failure;
            }
            if (String.valueOf(failure.getMessage()).contains("GET /whoami")) {
                throw new BadSourceException(api.address().name()
                        + " ignores a key in a header. Add the option auth=query, as in bugzilla:https://HOST/PRODUCT?auth=query,"
                        + " to send the key in the address.");
            }
        }
    }

    public static String link(Address address, String id) {
        return address.at("show_bug.cgi").addQueryParameter("id", id).toString();
    }
}
