package showrunner.cli.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.Step;

class RecordingCommandTest {
    private static final String TAP = """
            {"sourceScreenId": "%d", "destinationScreenId": "%d",
             "target": {"type": "TAP", "targetDetails": {"contentDescription": "%s"}}}""";

    @TempDir
    Path folder;

    @Test
    void aRecordingBecomesAScenarioAndAReportAndAnotherAppMatchesNothing() throws IOException {
        Path crawl = Files.createDirectories(folder.resolve("crawl"));
        for (int screen = 1; screen <= 4; screen++) {
            ImageIO.write(screen(screen), "png", crawl.resolve(screen + ".png").toFile());
        }
        Files.writeString(
                crawl.resolve("actions.json"),
                "{\"events\": [{\"sourceScreenId\": \"0\", \"destinationScreenId\": \"1\", \"launch\": {}}, "
                        + String.join(
                                ",",
                                TAP.formatted(1, 4, "Help"),
                                TAP.formatted(1, 2, "Menu"),
                                TAP.formatted(2, 3, "Settings"))
                        + "]}");
        assertThat(run("map", "import", crawl).exit()).isZero();

        Cli found = run("reproduce", gif(2, 3), "--json");
        Cli foreign = run("reproduce", gif(8, 9));

        JsonNode result = found.json();
        assertThat(found.exit()).isZero();
        assertThat(result.get("reproduced").asBoolean()).isTrue();
        assertThat(result.get("keyframes")).extracting(JsonNode::asInt).containsExactly(0, 1);
        assertThat(result.get("path"))
                .extracting(id -> id.asText().replaceAll(".*-", ""))
                .containsExactly("1", "2", "3");
        assertThat(result.get("actions").findValuesAsText("action")).containsExactly("launch", "tap", "tap");
        assertThat(ScenarioFiles.read(List.of(Path.of(result.get("scenario").asText())))
                        .get(0)
                        .steps())
                .extracting(Step::text)
                .containsExactly("Launch the app", "Tap \"Menu\"", "Tap \"Settings\"");
        assertThat(Path.of(result.get("report").asText())).content().contains("2 keyframes", "Screen 3", "App map");
        assertThat(foreign.exit()).isEqualTo(1);
        assertThat(foreign.out())
                .contains("The recording matches nothing in the app map.")
                .doesNotContain("Scenario:");
    }

    @Test
    void withNoMapAndNoAppItSaysHowToGetOne() throws IOException {
        Cli run = run("reproduce", gif(1, 2));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("There is no app map", "map import");
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @Test
    void anotherCodecIsRefusedWithTheCommandThatConvertsItBeforeADeviceStarts() {
        Path video =
                Path.of(System.getProperty("showrunner.checkout"), "vision/src/test/resources/recordings/vp8.webm");

        Cli run = run("reproduce", video, "--app", Cli.DEMO.resolve("fixed.apk"), "--device", "embedded");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("ffmpeg -i", "converted.mp4");
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    private Cli run(Object... arguments) {
        return Cli.run(Stream.concat(Arrays.stream(arguments), Stream.of("--workspace", folder.resolve("workspace")))
                .toArray());
    }

    private Path gif(int first, int second) throws IOException {
        Path file = folder.resolve("bug-" + first + ".gif");
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var output = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(output);
            writer.prepareWriteSequence(null);
            writer.writeToSequence(new IIOImage(screen(first), null, null), null);
            writer.writeToSequence(new IIOImage(screen(second), null, null), null);
            writer.endWriteSequence();
        }
        return file;
    }

    /** Rows of scribbles, different for each seed. */
    private static BufferedImage screen(int seed) {
        var random = new Random(seed * 7919L);
        var image = new BufferedImage(320, 560, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = image.createGraphics();
        pen.fillRect(0, 0, 320, 560);
        pen.setColor(Color.BLACK);
        for (int top = 40; top < 500; top += 30 + random.nextInt(30)) {
            for (int left = 16; left < 200; left += 3) {
                pen.drawLine(
                        left + random.nextInt(8),
                        top + random.nextInt(14),
                        left + random.nextInt(8),
                        top + random.nextInt(14));
            }
        }
        return image;
    }
}
