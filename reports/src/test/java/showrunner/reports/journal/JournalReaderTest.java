package showrunner.reports.journal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import showrunner.reports.RunReports;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;

class JournalReaderTest {
    private static final List<String> ODD_VALUES = List.of(
            "null", "-1", "2147483647", "1e400", "\"\"", "\"x\"", "true", "[]", "[null]", "[[]]", "{}", "{\"a\":null}");

    private Path root;
    private Path folder;
    private byte[] whole;
    private List<Event> events;

    @BeforeProperty
    void writeARun() throws IOException {
        root = Files.createTempDirectory("journal");
        folder = SampleRun.run(Workspace.open(root), SampleRun.bug("aaa", "Café 🎧 is lost"));
        whole = Files.readAllBytes(Run.journal(folder));
        events = Run.read(folder).events();
    }

    @AfterProperty
    void deleteIt() {
        Disk.delete(root);
    }

    @Property(tries = 60, seed = "1")
    void anyTextComesBackAsItWasWritten(@ForAll @Size(max = 5) List<String> texts) {
        Disk.delete(Run.journal(folder));
        var journal = new Journal(folder, Clock.systemUTC());
        List<Event> notes = texts.stream()
                .<Event>map(text -> new Event.Noted(1, Level.INFO, text))
                .toList();
        notes.forEach(journal::append);

        assertThat(Run.read(folder).events()).isEqualTo(notes);
    }

    @Property(tries = 100, seed = "2")
    void aJournalCutAnywhereGivesEveryEventBeforeTheCut(@ForAll @IntRange(max = 999) int thousandths) {
        byte[] kept = Arrays.copyOf(whole, whole.length * thousandths / 1000);
        Disk.write(Run.journal(folder), kept);
        int lines = 0;
        for (int i = 0; i <= kept.length; i++) {
            lines += whole[i] == '\n' ? 1 : 0;
        }

        assertThat(Run.read(folder).events()).isEqualTo(events.subList(0, lines));
    }

    @Property(tries = 100, seed = "3")
    void aDamagedByteCostsAtMostTwoLines(@ForAll long seed, @ForAll byte value) {
        byte[] damaged = whole.clone();
        damaged[new Random(seed).nextInt(whole.length)] = value;
        Disk.write(Run.journal(folder), damaged);

        assertThat(Run.read(folder).events()).hasSizeGreaterThanOrEqualTo(events.size() - 2);
    }

    @Property(tries = 200, seed = "4")
    void reportsAreWrittenWhateverTheFieldsHoldAndHoweverTheLinesAreOrdered(@ForAll long seed) {
        var random = new Random(seed);
        List<JsonNode> lines = new ArrayList<>();
        events.forEach(event -> lines.add(
                Json.parse(new JournalEntry(SampleRun.START, event).line()).orElseThrow()));
        List<ObjectNode> objects = new ArrayList<>();
        lines.forEach(line -> collect(line, objects));
        for (int i = 0; i < 3; i++) {
            ObjectNode object = objects.get(random.nextInt(objects.size()));
            List<String> fields = new ArrayList<>();
            object.fieldNames().forEachRemaining(fields::add);
            String odd = "{\"value\":" + ODD_VALUES.get(random.nextInt(ODD_VALUES.size())) + "}";
            object.set(
                    fields.get(random.nextInt(fields.size())),
                    Json.parse(odd).orElseThrow().get("value"));
        }
        Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
        Disk.write(
                Run.journal(folder),
                String.join("\n", lines.stream().map(Json::line).toList()));

        Run run = RunReports.write(folder).run();
        assertThat(run.events().size() + run.unreadLines()).isEqualTo(events.size());
        assertThat(run.unreadLines()).isLessThanOrEqualTo(3);
    }

    @Property(tries = 3, seed = "5")
    void endlessNestingIsOneUnreadLine(@ForAll @IntRange(min = 2_000, max = 200_000) int depth) {
        Disk.write(Run.journal(folder), "{\"a\":".repeat(depth) + "1" + "}".repeat(depth));

        assertThat(Run.read(folder).unreadLines()).isEqualTo(1);
    }

    private static void collect(JsonNode node, List<ObjectNode> objects) {
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            objects.add(object);
        }
        node.forEach(child -> collect(child, objects));
    }
}
