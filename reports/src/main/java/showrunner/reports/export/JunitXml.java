package showrunner.reports.export;

import java.io.StringWriter;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.journal.StepResult;
import showrunner.reports.storage.Json;
import showrunner.reports.text.FindingText;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.reports.text.StoryText;

/**
 * A run as JUnit XML: a bug or a broken expectation is a failure, and a scenario that could not be played is an error. Each scenario is a suite
 * of one case, since the strictest schema, Ant's, allows output only on a suite.
 */
public final class JunitXml {
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final XMLStreamWriter xml;
    private final Run run;

    private JunitXml(XMLStreamWriter xml, Run run) {
        this.xml = xml;
        this.run = run;
    }

    /** @param fails which findings fail their scenario; the others are only listed in its output */
    public static String of(Run run, Predicate<Finding> fails) {
        var text = new StringWriter();
        try {
            var junit = new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), run);
            junit.xml.writeStartDocument("UTF-8", "1.0");
            junit.open("testsuites");
            for (int i = 0; i < run.plays().size(); i++) {
                Play play = run.plays().get(i);
                junit.suite(i, play, play.findings().stream().filter(fails).toList());
            }
            junit.xml.writeEndDocument();
            junit.xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("writing XML to memory cannot fail", e);
        }
        return text + "\n";
    }

    private void suite(int index, Play play, List<Finding> bugs) throws XMLStreamException {
        // As for the exit code: an error of ours comes before a bug, and a bug before a step that was not played.
        List<String> broken = StoryText.broken(play);
        boolean failed = !(bugs.isEmpty() && broken.isEmpty()) && play.status() != RunStatus.ERROR;
        boolean skipped = !failed && play.status() == RunStatus.SKIPPED;
        boolean erred = !failed && !skipped && play.status() != RunStatus.COMPLETED;
        String id =
                play.scenario().id().isBlank() ? "scenario" : play.scenario().id();
        String seconds = String.format(Locale.ROOT, "%.3f", play.duration().toMillis() / 1000.0);
        Instant at = run.start().map(Event.RunStarted::at).orElse(Instant.EPOCH);
        open("testsuite", "id", Integer.toString(index), "package", "showrunner", "name", id);
        attributes("timestamp", TIMESTAMP.format(at), "hostname", "localhost", "time", seconds, "tests", "1");
        attributes("failures", failed ? "1" : "0", "errors", erred ? "1" : "0", "skipped", skipped ? "1" : "0");
        properties(play);
        open("testcase", "name", play.scenario().name(), "classname", "showrunner." + id, "time", seconds);
        if (failed) {
            String summaries = Stream.concat(broken.stream(), bugs.stream().map(Finding::summary))
                    .collect(Collectors.joining("; "));
            String type = bugs.isEmpty() ? "expectation" : Json.word(bugs.get(0).kind());
            open("failure", "type", type, "message", summaries);
            close(Stream.concat(broken.stream(), bugs.stream().map(FindingText::of))
                    .collect(Collectors.joining("\n\n")));
        } else if (erred) {
            open("error", "type", Json.word(play.status()), "message", play.reason());
            close(play.reason() + "\n\n" + transcript(play));
        } else if (skipped) {
            open("skipped", "message", play.reason());
            close("");
        }
        close("");
        open("system-out");
        close(transcript(play));
        open("system-err");
        close("");
        close("\n");
    }

    private void properties(Play play) throws XMLStreamException {
        open("properties");
        property("origin", play.scenario().origin());
        if (play.start().device() != null) {
            property("device", play.start().device().name());
        }
        if (run.start().isPresent()) {
            property("agents", run.start().get().agents());
            property("seed", Long.toString(run.start().get().seed()));
        }
        close("");
    }

    private void property(String name, String value) throws XMLStreamException {
        open("property", "name", name, "value", value);
        close("");
    }

    /** The scenario's steps, each with its actions and its outcomes, then all that was found. */
    private static String transcript(Play play) {
        List<String> lines = new ArrayList<>();
        List<Event.Acted> actions = play.actions();
        int told = 0;
        for (; told < actions.size() && actions.get(told).phase() != Phase.STORY; told++) {
            lines.add(line(actions.get(told)));
        }
        for (StepResult step : play.steps()) {
            lines.add((step.step() + 1) + ". " + step.text());
            for (; told < actions.size() && !comesAfter(actions.get(told), step); told++) {
                lines.add(line(actions.get(told)));
            }
            lines.add("   " + StoryText.outcome(step));
            step.expectations().forEach(check -> lines.add("   " + StoryText.of(check)));
        }
        actions.stream().skip(told).forEach(action -> lines.add(line(action)));
        play.findings().forEach(found -> lines.add(found.id() + " " + Labels.headline(found) + ": " + found.summary()));
        return String.join("\n", lines);
    }

    private static boolean comesAfter(Event.Acted action, StepResult step) {
        return action.phase() == Phase.STORY && action.step() > step.step();
    }

    private static String line(Event.Acted action) {
        String aside = action.phase() == Phase.STORY ? "" : Json.word(action.phase()) + ": ";
        return "     " + aside + action.move().sentence();
    }

    private void open(String element, String... namesAndValues) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        attributes(namesAndValues);
    }

    private void attributes(String... namesAndValues) throws XMLStreamException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i], legal(Plain.line(namesAndValues[i + 1])));
        }
    }

    private void close(String content) throws XMLStreamException {
        xml.writeCharacters(legal(Plain.printable(content)));
        xml.writeEndElement();
    }

    /** XML cannot hold half a surrogate pair or the two last characters of the basic plane, even escaped. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
