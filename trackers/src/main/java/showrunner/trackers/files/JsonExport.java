package showrunner.trackers.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import showrunner.trackers.records.Field;
import showrunner.trackers.records.FieldNames;

/** Finds the records in JSON: an array, one object after another, or API pages that wrap their list. */
final class JsonExport {
    private static final int MAX_DEPTH = 200;
    private static final Set<String> LISTS = Set.of(
            "issues", "items", "bugs", "values", "value", "results", "records", "data", "nodes", "edges", "reports",
            "tickets");
    private static final Set<String> ENVELOPES = Set.of("data", "issues", "search", "result");

    private final ObjectMapper mapper = new ObjectMapper(JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build());
    private final FieldNames words;
    private final ObjLongConsumer<JsonNode> found;

    /** @param found takes each record and the line on which it starts */
    JsonExport(FieldNames words, ObjLongConsumer<JsonNode> found) {
        this.words = words;
        this.found = found;
    }

    void read(Reader text) throws IOException {
        try (JsonParser parser = mapper.createParser(text)) {
            while (parser.nextToken() != null) {
                item(parser);
            }
        }
    }

    /** What is wrong, without the parser's own terms. */
    static String fault(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return "JSON nested more than " + MAX_DEPTH + " deep, or with an overlong name or number";
        }
        if (e instanceof JsonEOFException || e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
            return "the JSON is cut off";
        }
        return "not valid JSON"
                + (e.getLocation() == null
                        ? ""
                        : " at column " + e.getLocation().getColumnNr());
    }

    private void array(JsonParser parser) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            item(parser);
        }
    }

    private void item(JsonParser parser) throws IOException {
        if (parser.isExpectedStartArrayToken()) {
            array(parser);
        } else {
            value(parser, "");
        }
    }

    /** An object is a record, unless a list of records turns up in it before any field that only a record has. */
    private void value(JsonParser parser, String key) throws IOException {
        long line = parser.currentTokenLocation().getLineNr();
        if (!parser.isExpectedStartObjectToken()) {
            found.accept(mapper.readTree(parser), line);
            return;
        }
        ObjectNode record = mapper.createObjectNode();
        boolean wrapper = false;
        boolean issue = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            if (!issue && unwrap(parser, key, name.toLowerCase(Locale.ROOT))) {
                wrapper = true;
            } else {
                issue |= !wrapper && words.names(Field.NUMBER, name);
                record.set(name, mapper.readTree(parser));
            }
        }
        if (!wrapper) {
            found.accept(record, line);
        }
    }

    private boolean unwrap(JsonParser parser, String parent, String name) throws IOException {
        if (parser.isExpectedStartArrayToken() && LISTS.contains(name)) {
            array(parser);
        } else if (!parser.isExpectedStartObjectToken()) {
            return false;
        } else if (name.equals("bugs") && parent.isEmpty()) {
            commentsByBug(parser);
        } else if (ENVELOPES.contains(name) || (parent.equals("data") && name.matches("repository|project"))) {
            value(parser, name);
        } else {
            return false;
        }
        return true;
    }

    /** Bugzilla's comment API: the key is the bug's number, and the first comment its description. */
    private void commentsByBug(JsonParser parser) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String number = parser.currentName();
            long line = parser.currentTokenLocation().getLineNr();
            parser.nextToken();
            JsonNode bug = mapper.readTree(parser);
            if (bug instanceof ObjectNode fields) {
                fields.put("id", number).putIfAbsent("creation_time", bug.at("/comments/0/creation_time"));
            }
            found.accept(bug, line);
        }
    }
}
