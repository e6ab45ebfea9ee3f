package showrunner.trackers.simulated;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Request;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Bugzilla's REST API with a private product. Up to 5.2 it has no {@code whoami} and reads a key only from the query. */
final class SimulatedBugzilla extends SimulatedTracker {
    /** The site's {@code max_search_results}, here below the page that is asked for. */
    private static final int MOST_RESULTS = 80;

    private final boolean readsHeader;

    SimulatedBugzilla(boolean readsHeader) {
        this.readsHeader = readsHeader;
    }

    @Override
    String address(String server, String project) {
        return "bugzilla:" + server + "/" + project + "?component=UI" + (readsHeader ? "" : "&auth=query");
    }

    @Override
    Map<String, String> environment(String token) {
        return Map.of("BUGZILLA_API_KEY", token);
    }

    @Override
    int attachmentLimit() {
        return 1000 * 1024;
    }

    @Override
    ResponseDefinitionBuilder answer(Request request, String path) {
        if (path.equals("/rest/whoami") && !readsHeader) {
            return error(404, 32614, "A REST API resource was not found for 'GET /whoami'.");
        }
        String key =
                parameter(request, "Bugzilla_api_key", readsHeader ? request.getHeader("X-BUGZILLA-API-KEY") : null);
        if (key != null && !key.equals(TOKEN)) {
            return error(400, 306, "The API key you specified is invalid. Please check that you typed it correctly.");
        }
        if (key == null && isPost(request)) {
            return error(401, 410, "You must log in before using this part of Bugzilla.");
        }
        boolean shown = key != null
                && parameter(request, "product", parameter(request, "names", ""))
                        .equals("app");
        return switch (path.replaceFirst("\\d+", "ID")) {
            case "/rest/whoami" -> json(200, Map.of("id", 1));
            case "/rest/product" ->
                json(
                        200,
                        Map.of(
                                "products",
                                shown
                                        ? List.of(Map.of("name", "app", "components", List.of(Map.of("name", "UI"))))
                                        : List.of()));
            case "/rest/bug" -> isPost(request) ? create(body(request)) : search(request, shown);
            case "/rest/bug/ID/comment" -> comments(request, path.replaceAll("\\D", ""));
            case "/rest/bug/ID/attachment" ->
                attach(Base64.getDecoder().decode(body(request).path("data").asText()).length)
                        ? json(201, Map.of("ids", List.of(1)))
                        : error(400, 600, "The file you are trying to attach is too large.");
            default -> error(404, 32614, "A REST API resource was not found.");
        };
    }

    private ResponseDefinitionBuilder search(Request request, boolean shown) {
        Instant since = Instant.parse(parameter(request, "last_change_time", Instant.EPOCH.toString()));
        List<Stored> all = issues.stream()
                .filter(bug -> shown && parameter(request, "component", "UI").equals("UI"))
                .filter(bug ->
                        !bug.changed().isBefore(since) && bug.body().toString().contains(parameter(request, "v1", "")))
                .sorted(parameter(request, "order", "").startsWith("changeddate") ? BY_CHANGE : NEWEST_FIRST)
                .toList();
        int limit = Math.min(MOST_RESULTS, number(request, "limit", MOST_RESULTS));
        return json(
                200,
                Map.of(
                        "bugs",
                        slice(all, number(request, "offset", 0), limit).stream()
                                .map(bug -> Map.of(
                                        "id",
                                        bug.number(),
                                        "summary",
                                        bug.title(),
                                        "last_change_time",
                                        bug.changed().toString()))
                                .toList()));
    }

    private ResponseDefinitionBuilder comments(Request request, String inPath) {
        Map<String, Object> bugs = new TreeMap<>();
        Stream.concat(Stream.of(inPath), request.queryParameter("ids").values().stream())
                .forEach(id -> bugs.put(
                        id,
                        Map.of(
                                "comments",
                                List.of(
                                        Map.of(
                                                "count",
                                                0,
                                                "text",
                                                issues.get(Integer.parseInt(id) - 1)
                                                        .body()),
                                        Map.of("count", 1, "text", "Me too")))));
        return json(200, Map.of("bugs", bugs, "comments", Map.of()));
    }

    private ResponseDefinitionBuilder create(JsonNode bug) {
        if (!Stream.of("product", "component", "summary", "version", "op_sys", "platform")
                .allMatch(bug::hasNonNull)) {
            return error(400, 50, "A required field is missing.");
        }
        if (bug.path("summary").asText().length() > 255) {
            return error(400, 104, "The text you entered in the Summary field is too long.");
        }
        String description = bug.path("description").asText();
        return description.length() > 65_535
                ? error(400, 114, "Comments cannot be longer than 65535 characters.")
                : json(
                        200,
                        Map.of(
                                "id",
                                add(bug.path("summary").asText(), description).number()));
    }

    private static ResponseDefinitionBuilder error(int status, int code, String message) {
        return json(status, Map.of("error", true, "code", code, "message", message));
    }
}
