package showrunner.trackers.simulated;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Request;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Jira Cloud's API 3 or Data Center's API 2. Both serve a request with a bad token as a stranger's. */
final class SimulatedJira extends SimulatedTracker {
    private static final String EMAIL = "qa@example.org";
    /** Jira may send fewer than were asked for. */
    private static final int MOST_RESULTS = 70;

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ").withZone(ZoneOffset.ofHours(-8));

    private final boolean cloud;

    SimulatedJira(boolean cloud) {
        this.cloud = cloud;
    }

    @Override
    String address(String server, String project) {
        return "jira:" + server + "/" + project;
    }

    @Override
    Map<String, String> environment(String token) {
        return cloud ? Map.of("JIRA_TOKEN", token, "JIRA_EMAIL", EMAIL) : Map.of("JIRA_TOKEN", token);
    }

    /** An administrator sets it. */
    @Override
    int attachmentLimit() {
        return 1 << 20;
    }

    @Override
    ResponseDefinitionBuilder answer(Request request, String path) {
        String good = cloud
                ? "Basic " + Base64.getEncoder().encodeToString((EMAIL + ":" + TOKEN).getBytes(UTF_8))
                : "Bearer " + TOKEN;
        boolean known = good.equals(request.getHeader("Authorization"));
        ResponseDefinitionBuilder response =
                route(request, path.replace(cloud ? "/rest/api/3/" : "/rest/api/2/", ""), known);
        if (!cloud) {
            return response.withHeader("X-AUSERNAME", known ? "qa" : "anonymous");
        }
        return known || !request.containsHeader("Authorization")
                ? response
                : response.withHeader("X-Seraph-LoginReason", "AUTHENTICATED_FAILED");
    }

    private ResponseDefinitionBuilder route(Request request, String resource, boolean known) {
        if (resource.equals(cloud ? "search/jql" : "search")) {
            return search(body(request), known);
        }
        if (resource.startsWith("project/")) {
            return known && resource.equals("project/APP")
                    ? json(200, Map.of("key", "APP"))
                    : error(404, "No project could be found with key '" + resource.substring(8) + "'.");
        }
        if (!known) {
            return error(401, "You are not authenticated.");
        }
        if (resource.equals("issue")) {
            return create(body(request).path("fields"));
        }
        if (resource.endsWith("/attachments")) {
            if (!"no-check".equals(request.getHeader("X-Atlassian-Token"))) {
                return error(403, "XSRF check failed");
            }
            return attach(request.getPart("file").getBody().asBytes().length)
                    ? json(200, List.of(Map.of("id", "1")))
                    : error(413, "The attachment exceeds the maximum size.");
        }
        return issues.stream()
                .filter(issue -> resource.equals("issue/APP-" + issue.number()))
                .map(issue -> json(200, shown(issue)))
                .findFirst()
                .orElse(error(
                        resource.equals("search") ? 410 : 404,
                        "Issue does not exist or you do not have permission to see it."));
    }

    private ResponseDefinitionBuilder search(JsonNode request, boolean known) {
        String jql = request.path("jql").asText();
        boolean shown = jql.startsWith("project = \"APP\"");
        if (!cloud && known && !shown) {
            return error(400, "The value does not exist for the field 'project'.");
        }
        Instant since = Instant.ofEpochMilli(Long.parseLong(part(jql, "updated >= (\\d+)", "0")));
        String phrase = part(jql, "description ~ \"\\\\\"(.*)\\\\\"\"", "");
        String[] token = request.path("nextPageToken").asText("0_0").split("_");
        Stored last =
                new Stored(Integer.parseInt(token[1]), "", "", now(), Instant.ofEpochSecond(Long.parseLong(token[0])));
        List<Stored> all = indexed()
                .filter(issue -> known && shown && !issue.changed().isBefore(since))
                .filter(issue -> issue.body().toString().contains(phrase) && BY_CHANGE.compare(issue, last) > 0)
                .sorted(jql.contains("ORDER BY updated ASC") ? BY_CHANGE : NEWEST_FIRST)
                .toList();
        int from = cloud ? 0 : request.path("startAt").asInt();
        List<Stored> page = slice(
                all, from, Math.min(MOST_RESULTS, request.path("maxResults").asInt(50)));
        boolean idsAlone = cloud && request.path("fields").isEmpty();
        Map<String, Object> result = new HashMap<>(Map.of(
                "issues",
                page.stream()
                        .map(issue -> idsAlone ? Map.of("id", issue.number()) : shown(issue))
                        .toList()));
        result.putAll(
                cloud ? Map.of("isLast", page.size() == all.size()) : Map.of("startAt", from, "total", all.size()));
        if (cloud && page.size() < all.size()) {
            Stored end = page.get(page.size() - 1);
            result.put("nextPageToken", end.changed().getEpochSecond() + "_" + end.number());
        }
        return json(200, result);
    }

    private ResponseDefinitionBuilder create(JsonNode fields) {
        String summary = fields.path("summary").asText();
        JsonNode description = fields.path("description");
        if (summary.length() > 255 || summary.contains("\n")) {
            return refusal("summary", "Summary must be less than 255 characters.");
        }
        if (fields.path("labels").toString().contains(" ")) {
            return refusal("labels", "The label can't contain spaces.");
        }
        boolean document = description.path("type").asText().equals("doc")
                && description.path("version").asInt() == 1
                && !description.findValuesAsText("text").contains("");
        if (cloud ? !document : !description.isTextual()) {
            return refusal("description", "Operation value must be " + (cloud ? "an Atlassian Document" : "a string"));
        }
        if ((cloud ? description.toString() : description.asText()).length() > 32_767) {
            return refusal(
                    "description", "The entered text is too long. It exceeds the allowed limit of 32,767 characters.");
        }
        return json(201, Map.of("key", "APP-" + add(summary, description).number()));
    }

    private Map<String, ?> shown(Stored issue) {
        Object description = cloud && issue.body() instanceof String text
                ? Map.of(
                        "type",
                        "doc",
                        "version",
                        1,
                        "content",
                        List.of(Map.of("type", "paragraph", "content", List.of(Map.of("type", "text", "text", text)))))
                : issue.body();
        return Map.of(
                "id",
                "" + (10_000 + issue.number()),
                "key",
                "APP-" + issue.number(),
                "fields",
                Map.of("summary", issue.title(), "description", description, "updated", TIME.format(issue.changed())));
    }

    private static String part(String jql, String pattern, String otherwise) {
        Matcher found = Pattern.compile(pattern).matcher(jql);
        return found.find() ? found.group(1) : otherwise;
    }

    private static ResponseDefinitionBuilder refusal(String field, String message) {
        return json(400, Map.of("errorMessages", List.of(), "errors", Map.of(field, message)));
    }

    private static ResponseDefinitionBuilder error(int status, String message) {
        return json(status, Map.of("errorMessages", List.of(message), "errors", Map.of()));
    }
}
