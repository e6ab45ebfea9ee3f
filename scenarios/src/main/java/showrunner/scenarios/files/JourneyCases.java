package showrunner.scenarios.files;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Lines;
import showrunner.scenarios.reports.ScriptWording;

/** Reads Android Studio's journeys: a named list of actions, some of which are checks. */
final class JourneyCases {
    private JourneyCases() {}

    static List<WrittenCase> read(String text, ScriptWording wording, Remarks remarks) {
        if (!text.contains("<journey")) {
            throw new NoCasesException(
                    remarks.origin(),
                    1,
                    "this is XML or HTML, and has no <journey>; save the cases as Markdown or CSV");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<WrittenCase> cases = new ArrayList<>();
        int above = (int) text.substring(0, text.indexOf('<'))
                .chars()
                .filter(c -> c == '\n')
                .count();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text.stripLeading()));
            while (xml.hasNext()) {
                int event = xml.next();
                int line = xml.getLocation().getLineNumber() + above;
                String name = event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
                if (name.equals("journey")) {
                    cases.add(new WrittenCase(line, wording));
                    cases.get(cases.size() - 1).title =
                            oneLine(Objects.toString(xml.getAttributeValue(null, "name"), ""));
                } else if (name.equals("action") && !cases.isEmpty()) {
                    add(oneLine(xml.getElementText()), line, cases.get(cases.size() - 1), wording);
                } else if (name.equals("description")) {
                    remarks.setAside(line, oneLine(xml.getElementText()));
                } else if (xml.isCharacters() && !xml.getText().isBlank()) {
                    remarks.setAside(line, oneLine(xml.getText()));
                }
            }
        } catch (XMLStreamException e) {
            throw new BadScenarioException(
                    remarks.origin(),
                    e.getLocation() == null ? 1 : e.getLocation().getLineNumber() + above,
                    "not valid XML: " + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
        }
        return cases;
    }

    private static void add(String action, int number, WrittenCase written, ScriptWording wording) {
        var line = new Line(number, 0, Line.Mark.NONE, -1, 0, false, action);
        if (wording.checks(action)) {
            written.check(line);
        } else if (!action.isEmpty()) {
            written.step(line);
        }
    }

    private static String oneLine(String text) {
        return Lines.visible(text).strip().replaceAll("\\s*\\n\\s*", " ");
    }
}
