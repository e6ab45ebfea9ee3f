package showrunner.trackers.rendering;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;

/** Jira Cloud's document format, as JSON. Text is data there, so nothing needs escaping. */
public final class AdfStyle implements Style {
    @Override
    public String name() {
        return "Atlassian Document Format";
    }

    @Override
    public String heading(String text) {
        ObjectNode heading = node("heading", List.of(text(text)));
        heading.putObject("attrs").put("level", 3);
        return heading.toString();
    }

    @Override
    public String paragraph(List<String> lines) {
        return node(
                        "paragraph",
                        lines.stream()
                                .flatMap(line -> Stream.of(typed("hardBreak"), text(line)))
                                .skip(1)
                                .toList())
                .toString();
    }

    @Override
    public String list(List<String> items, boolean numbered) {
        List<ObjectNode> entries = items.stream()
                .map(item -> node("listItem", List.of(node("paragraph", List.of(text(item))))))
                .toList();
        return node(numbered ? "orderedList" : "bulletList", entries).toString();
    }

    @Override
    public String code(String text) {
        return node("codeBlock", List.of(text(text))).toString();
    }

    @Override
    public String verbatim(String line) {
        return paragraph(List.of(line));
    }

    @Override
    public String document(List<String> blocks) {
        return "{\"type\":\"doc\",\"version\":1,\"content\":[\n" + String.join(",\n", blocks) + "]}";
    }

    private static ObjectNode text(String text) {
        return typed("text").put("text", text);
    }

    private static ObjectNode node(String type, List<ObjectNode> content) {
        ObjectNode node = typed(type);
        node.putArray("content").addAll(content);
        return node;
    }

    private static ObjectNode typed(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
