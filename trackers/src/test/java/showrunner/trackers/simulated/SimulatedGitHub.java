package showrunner.trackers.simulated;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Request;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** GitHub's REST API: github.com pages by a cursor, and older Enterprise servers by number. */
final class SimulatedGitHub extends SimulatedTracker {
    private final boolean cursors;

    SimulatedGitHub(boolean cursors) {
        this.cursors = cursors;
    }

    @Override
    String address(String server, String project) {
        return "github:" + server + "/team/" + project;
    }

    @Override
    Map<String, String> environment(String token) {
        return Map.of("GITHUB_TOKEN", token);
    }

    @Override
    int attachmentLimit() {
        return 0;
    }

    @Override
    ResponseDefinitionBuilder tooMany(Instant until) {
        return error(403, "API rate limit exceeded for user ID 1.")
                .withHeader("x-ratelimit-remaining", "0")
                .withHeader("x-ratelimit-reset", "" + until.getEpochSecond());
    }

    @Override
    ResponseDefinitionBuilder answer(Request request, String path) {
        if (!request.containsHeader("User-Agent")) {
            return error(403, "Request forbidden by administrative rules.");
        }
        if (!("Bearer " + TOKEN).equals(request.getHeader("Authorization"))) {
            return error(401, "Bad credentials");
        }
        return switch (path) {
            case "/api/v3/repos/team/app/issues" -> isPost(request) ? create(body(request)) : list(request);
            case "/api/v3/search/issues" -> search(parameter(request, "q", ""));
            default -> error(404, "Not Found");
        };
    }

    private ResponseDefinitionBuilder list(Request request) {
        int size = Math.min(100, number(request, "per_page", 30));
        int page = number(request, "page", 1);
        String[] after = parameter(request, "after", "0_0").split("_");
        if (cursors && page > 1 && after[0].equals("0")) {
            return error(422, "Pagination with the page parameter is not supported for large datasets");
        }
        Stored last =
                new Stored(Integer.parseInt(after[1]), "", "", now(), Instant.ofEpochSecond(Long.parseLong(after[0])));
        Instant since = Instant.parse(parameter(request, "since", Instant.EPOCH.toString()));
        boolean byChange = parameter(request, "sort", "created").equals("updated")
                && parameter(request, "direction", "desc").equals("asc");
        List<Stored> all = issues.stream()
                .filter(issue -> parameter(request, "state", "open").equals("all") || issue.number() % 2 == 0)
                .filter(issue -> !issue.changed().isBefore(since) && BY_CHANGE.compare(issue, last) > 0)
                .sorted(byChange ? BY_CHANGE : NEWEST_FIRST)
                .toList();
        int from = cursors ? 0 : (page - 1) * size;
        List<Stored> shown = slice(all, from, size);
        ResponseDefinitionBuilder response =
                json(200, shown.stream().map(SimulatedGitHub::shown).toList());
        if (from + size >= all.size()) {
            return response;
        }
        Stored end = shown.get(size - 1);
        String cursor = cursors ? "&after=" + end.changed().getEpochSecond() + "_" + end.number() : "";
        return response.withHeader("Link", nextLink(request, "page=" + (page + 1) + cursor));
    }

    private ResponseDefinitionBuilder search(String query) {
        if (!query.contains("is:issue") || !query.contains("repo:team/app ")) {
            return error(422, "Validation Failed");
        }
        String phrase = query.replaceFirst(".*\"(.*)\".*", "$1");
        return json(
                200,
                Map.of(
                        "incomplete_results",
                        false,
                        "items",
                        indexed()
                                .filter(issue -> issue.body().toString().contains(phrase))
                                .map(SimulatedGitHub::shown)
                                .toList()));
    }

    private ResponseDefinitionBuilder create(JsonNode issue) {
        String title = issue.path("title").asText();
        String body = issue.path("body").asText();
        return title.isBlank() || title.length() > 256 || body.length() > 65_536
                ? error(422, "Validation Failed")
                : json(201, shown(add(title, body)));
    }

    private static Map<String, Object> shown(Stored issue) {
        return Map.of(
                "number", issue.number(),
                "title", issue.title(),
                "body", issue.body(),
                "state", issue.number() % 2 == 0 ? "open" : "closed",
                "html_url", "https://tracker.example/team/app/issues/" + issue.number(),
                "updated_at", issue.changed().toString());
    }

    private static ResponseDefinitionBuilder error(int status, String message) {
        return json(status, Map.of("message", message, "status", "" + status));
    }
}
