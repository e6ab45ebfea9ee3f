package showrunner.trackers.simulated;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Request;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** GitLab's REST API 4, with its pages by number. */
final class SimulatedGitLab extends SimulatedTracker {
    @Override
    String address(String server, String project) {
        return "gitlab:" + server + "/team/" + project;
    }

    @Override
    Map<String, String> environment(String token) {
        return Map.of("GITLAB_TOKEN", token);
    }

    /** An administrator sets it. */
    @Override
    int attachmentLimit() {
        return 1 << 20;
    }

    @Override
    ResponseDefinitionBuilder answer(Request request, String path) {
        if (!TOKEN.equals(request.getHeader("PRIVATE-TOKEN"))) {
            return json(401, Map.of("error", "invalid_token", "error_description", "Token is expired."));
        }
        return switch (path) {
            case "/api/v4/projects/team%2Fapp/issues" -> isPost(request) ? create(body(request)) : list(request);
            case "/api/v4/projects/team%2Fapp/uploads" ->
                attach(request.getPart("file").getBody().asBytes().length)
                        ? json(201, Map.of("markdown", "![shot](/uploads/1/shot.png)"))
                        : json(413, Map.of("message", "413 Request Entity Too Large"));
            default -> json(404, Map.of("message", "404 Project Not Found"));
        };
    }

    private ResponseDefinitionBuilder list(Request request) {
        int size = Math.min(100, number(request, "per_page", 20));
        int page = number(request, "page", 1);
        Instant since = Instant.parse(parameter(request, "updated_after", Instant.EPOCH.toString()));
        String search = parameter(request, "search", "");
        boolean byChange = parameter(request, "order_by", "created_at").equals("updated_at")
                && parameter(request, "sort", "desc").equals("asc");
        List<Stored> all = (search.isEmpty() ? issues.stream() : indexed())
                .filter(issue -> !issue.changed().isBefore(since)
                        && issue.body().toString().contains(search))
                .sorted(byChange ? BY_CHANGE : NEWEST_FIRST)
                .toList();
        ResponseDefinitionBuilder response = json(
                200,
                slice(all, (page - 1) * size, size).stream()
                        .map(SimulatedGitLab::shown)
                        .toList());
        return page * size < all.size()
                ? response.withHeader("Link", nextLink(request, "page=" + (page + 1)))
                : response;
    }

    private ResponseDefinitionBuilder create(JsonNode issue) {
        String title = issue.path("title").asText();
        String description = issue.path("description").asText();
        if (title.isBlank() || title.length() > 255) {
            return json(400, Map.of("message", Map.of("title", List.of("is too long (maximum is 255 characters)"))));
        }
        return description.getBytes(UTF_8).length > 1 << 20
                ? json(400, Map.of("message", Map.of("description", List.of("is too long"))))
                : json(201, shown(add(title, description)));
    }

    /** The id counts over the whole server, and the iid within the project. */
    private static Map<String, Object> shown(Stored issue) {
        return Map.of(
                "id", 9000 + issue.number(),
                "iid", issue.number(),
                "title", issue.title(),
                "description", issue.body(),
                "web_url", "https://tracker.example/team/app/-/issues/" + issue.number(),
                "updated_at", issue.changed().toString().replace("Z", ".000Z"));
    }
}
