package showrunner.trackers.records;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.trackers.markup.AdfDocument;
import showrunner.trackers.markup.Markup;

/** Gathers a record's description as Markdown, wherever its tracker keeps it and in whatever markup. */
final class Bodies {
    private static final List<Map.Entry<Field, String>> PARTS = List.of(
            Map.entry(Field.PRECONDITIONS, "Preconditions"),
            Map.entry(Field.STEPS, "Steps to reproduce"),
            Map.entry(Field.EXPECTED, "Expected result"),
            Map.entry(Field.ACTUAL, "Actual result"));

    private Bodies() {}

    static String of(Fields fields, String tracker) {
        Markup markup = markup(fields, tracker);
        JsonNode description = fields.first(Field.BODY);
        StringBuilder body =
                new StringBuilder(markdown(description.isMissingNode() ? firstComment(fields) : description, markup));
        for (Map.Entry<Field, String> part : PARTS) {
            String text = markdown(fields.first(part.getKey()), markup);
            if (!text.isBlank()) {
                body.append(body.isEmpty() ? "" : "\n\n")
                        .append("## ")
                        .append(part.getValue())
                        .append("\n\n")
                        .append(text);
            }
        }
        return body.toString();
    }

    private static Markup markup(Fields fields, String tracker) {
        if (tracker.startsWith("github:") || tracker.startsWith("gitlab:")) {
            return Markup.MARKDOWN;
        }
        boolean jira =
                tracker.startsWith("jira:") || fields.hasAny("issuekey", "issuetype", "affectsversions", "projectkey");
        return jira ? Markup.JIRA : Markup.UNKNOWN;
    }

    /** Bugzilla's description is its first comment. Other trackers' comments have a "body", which is not read. */
    private static JsonNode firstComment(Fields fields) {
        JsonNode comments = fields.first(Field.COMMENTS);
        JsonNode first = comments.isArray() ? comments.path(0) : comments;
        return first.path(first.has("thetext") ? "thetext" : "text");
    }

    private static String markdown(JsonNode value, Markup markup) {
        if (value.isObject()) {
            return value.has("raw") ? markup.toMarkdown(value.path("raw").asText("")) : AdfDocument.toMarkdown(value);
        }
        if (value.isArray()) {
            return IntStream.range(0, value.size())
                    .mapToObj(i ->
                            (i + 1) + ". " + markup.toMarkdown(value.path(i).asText("")))
                    .collect(Collectors.joining("\n"));
        }
        return markup.toMarkdown(value.asText(""));
    }
}
