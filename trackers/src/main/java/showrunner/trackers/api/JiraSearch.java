package showrunner.trackers.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** A JQL search: Cloud pages by token and Data Center by position. */
public record JiraSearch(Api api, String jql, List<String> fields, int pageSize) {
    /** @param next the token or position of the next page, or null after the last */
    public record Result(List<JsonNode> issues, @Nullable String next) {}

    /** The address of a resource in the version of the API that this Jira has. */
    public static HttpUrl.Builder resource(Api api, String path) {
        return api.address().at("rest", "api", api.jiraCloud() ? "3" : "2").addPathSegments(path);
    }

    public Result page(@Nullable String position) {
        ObjectNode request =
                JsonNodeFactory.instance.objectNode().put("jql", jql).put("maxResults", pageSize);
        fields.forEach(request.putArray("fields")::add);
        if (api.jiraCloud()) {
            JsonNode page = api.query(
                            resource(api, "search/jql"),
                            position == null ? request : request.put("nextPageToken", position))
                    .body();
            String token = page.path("nextPageToken").asText("");
            return new Result(
                    api.list(page.path("issues")),
                    token.isEmpty() || page.path("isLast").asBoolean() ? null : token);
        }
        int start = position == null ? 0 : Integer.parseInt(position);
        JsonNode page = api.query(resource(api, "search"), request.put("startAt", start))
                .body();
        List<JsonNode> issues = api.list(page.path("issues"));
        int end = start + issues.size();
        return new Result(issues, issues.isEmpty() || end >= page.path("total").asInt() ? null : String.valueOf(end));
    }
}
