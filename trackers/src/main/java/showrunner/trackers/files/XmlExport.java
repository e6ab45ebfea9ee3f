package showrunner.trackers.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import showrunner.trackers.records.Records;

/** The records of Bugzilla's and Jira's XML exports. No DTD is fetched and no entity is expanded. */
final class XmlExport {
    private static final Set<String> RECORDS = Set.of("bug", "item", "issue");
    private static final int MAX_DEPTH = 50;

    private final Records records;
    private String bugzillaAddress = "";

    XmlExport(Records records) {
        this.records = records;
    }

    void read(ExportText file, int leadingSpace, Runnable recordEnded) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
        // These count every "&lt;" of the file, and from Java 24 on allow only 100,000. With no DTD, nothing can grow.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        // Nothing may come before an XML declaration, but a pasted export often starts with an empty line.
        file.skip(leadingSpace);
        try {
            if (readRecords(factory.createXMLStreamReader(file), recordEnded) == 0) {
                throw new ExportText.Unreadable(
                        "has no <bug>, <item> or <issue> element. Is it a login or error page?");
            }
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw cause;
            }
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber();
            throw new ExportText.Unreadable("is not XML that can be read" + where + ": "
                    + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
        }
    }

    private int readRecords(XMLStreamReader xml, Runnable recordEnded) throws XMLStreamException {
        int count = 0;
        while (xml.hasNext()) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            if (xml.getLocalName().equals("bugzilla")) {
                bugzillaAddress = Objects.toString(xml.getAttributeValue(null, "urlbase"), "");
            } else if (RECORDS.contains(xml.getLocalName()) && xml.getAttributeValue(null, "total") == null) {
                long line = xml.getLocation().getLineNumber();
                records.accept(tidy(element(xml)), line);
                recordEnded.run();
                count++;
            }
        }
        return count;
    }

    private JsonNode tidy(JsonNode record) {
        if (record instanceof ObjectNode fields) {
            if (!bugzillaAddress.isEmpty()) {
                fields.put(
                        "link",
                        bugzillaAddress + "show_bug.cgi?id="
                                + record.path("bug_id").asText().strip());
            }
            if (fields.has("summary")) {
                // Jira's "title" repeats the key.
                fields.remove("title");
            }
        }
        return record;
    }

    /** An element with children becomes an object, and a repeated child an array. */
    private static JsonNode element(XMLStreamReader xml) throws XMLStreamException {
        ObjectNode children = JsonNodeFactory.instance.objectNode();
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                String name = xml.getLocalName();
                JsonNode child = element(xml);
                JsonNode before = children.putIfAbsent(name, child);
                if (before instanceof ArrayNode repeated) {
                    repeated.add(child);
                } else if (before != null) {
                    children.putArray(name).add(before).add(child);
                }
            } else if (xml.isCharacters()) {
                text.append(xml.getText());
            }
        }
        return children.isEmpty() ? children.textNode(text.toString()) : children;
    }
}
