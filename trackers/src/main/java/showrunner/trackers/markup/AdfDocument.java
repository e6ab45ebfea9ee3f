package showrunner.trackers.markup;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Jira Cloud's document format as Markdown. Its tree maps onto HTML's, which does the layout. */
public final class AdfDocument {
    private static final int MAX_DEPTH = 60;
    private static final Map<String, String> TAGS = Map.ofEntries(
            Map.entry("paragraph", "p"),
            Map.entry("bulletList", "ul"),
            Map.entry("taskList", "ul"),
            Map.entry("decisionList", "ul"),
            Map.entry("orderedList", "ol"),
            Map.entry("listItem", "li"),
            Map.entry("taskItem", "li"),
            Map.entry("decisionItem", "li"),
            Map.entry("codeBlock", "pre"),
            Map.entry("blockquote", "blockquote"),
            Map.entry("table", "table"),
            Map.entry("tableRow", "tr"),
            Map.entry("tableHeader", "th"),
            Map.entry("tableCell", "td"),
            Map.entry("hardBreak", "br"),
            Map.entry("rule", "hr"));
    private static final Map<String, String> MARKS =
            Map.of("strong", "b", "em", "i", "code", "code", "strike", "s", "link", "a");

    private AdfDocument() {}

    public static String toMarkdown(JsonNode document) {
        Element root = new Element("div");
        add(document, root, 0);
        return HtmlText.toMarkdown(root);
    }

    /** A document that an export holds as a JSON text; empty when the text is something else. */
    static Optional<String> parse(String text) {
        if (!text.contains("\"doc\"")) {
            return Optional.empty();
        }
        try {
            JsonNode document = new ObjectMapper().readTree(text);
            return document.path("type").asText().equals("doc") ? Optional.of(toMarkdown(document)) : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static void add(JsonNode node, Element parent, int depth) {
        if (depth > MAX_DEPTH) {
            parent.appendText(String.join(" ", node.findValuesAsText("text")));
            return;
        }
        String type = node.hasNonNull("text") ? "text" : node.path("type").asText();
        JsonNode attributes = node.path("attrs");
        switch (type) {
            case "text" -> text(node, parent);
            case "mention", "status", "emoji" ->
                parent.appendText(attributes
                        .path("text")
                        .asText(attributes.path("shortName").asText()));
            case "inlineCard" -> parent.appendText(attributes.path("url").asText());
            case "date" ->
                parent.appendText(
                        Instant.ofEpochMilli(attributes.path("timestamp").asLong())
                                .atOffset(ZoneOffset.UTC)
                                .toLocalDate()
                                .toString());
            default -> {
                Element element = open(type, attributes, parent);
                node.path("content").forEach(child -> add(child, element, depth + 1));
            }
        }
    }

    private static Element open(String type, JsonNode attributes, Element parent) {
        if (type.equals("heading")) {
            return parent.appendElement(
                    "h" + Math.max(1, Math.min(6, attributes.path("level").asInt())));
        }
        Element element = parent.appendElement(TAGS.getOrDefault(type, "div"))
                .attr("start", attributes.path("order").asText());
        if (type.equals("taskItem")) {
            element.appendText(attributes.path("state").asText().equals("DONE") ? "[x] " : "[ ] ");
        } else if (attributes.hasNonNull("title")) {
            element.appendElement("b").text(attributes.path("title").asText());
        }
        return element;
    }

    private static void text(JsonNode node, Element parent) {
        Element inner = parent;
        Set<String> applied = new HashSet<>();
        for (JsonNode mark : node.path("marks")) {
            String tag = MARKS.get(mark.path("type").asText());
            if (tag != null && applied.add(tag)) {
                inner = inner.appendElement(tag)
                        .attr("href", mark.at("/attrs/href").asText());
            }
        }
        String[] lines = Characters.plain(node.path("text").asText()).split("\\R", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                inner.appendElement("br");
            }
            inner.appendText(lines[i]);
        }
    }
}
