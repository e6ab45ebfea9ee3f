package showrunner.cli.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

class InspectCommandTest {
    private static final Path FIXTURES =
            Path.of(System.getProperty("showrunner.checkout"), "vision/src/test/resources/display");
    private static final String UNDEFINED_TITLE = """
            <hierarchy><node class="android.widget.FrameLayout" bounds="[0,0][540,960]">
              <node class="android.widget.TextView" text="undefined" bounds="[90,50][400,100]"/>
            </node></hierarchy>""";

    @TempDir
    Path folder;

    @Test
    void listsTheIssuesOfEachImageAndAnnotatesThoseThatHaveSome() throws IOException {
        Cli run = inspect(FIXTURES.resolve("clean.png"), FIXTURES.resolve("faulty.png"), "--json");

        JsonNode images = run.json().get("images");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(images.get(0).get("issues")).isEmpty();
        assertThat(images.get(1).get("path").asText()).endsWith("faulty.png");
        assertThat(images.get(1).findValuesAsText("kind"))
                .containsExactlyInAnyOrder("occlusion", "text-overlap", "missing-image", "null-value");
        assertThat(images.get(1).at("/issues/0/box")).hasSize(4);
        assertThat(ImageIO.read(Path.of(images.get(1).get("annotated").asText()).toFile())
                        .getWidth())
                .isEqualTo(540);
    }

    @Test
    void aDoubtfulIssueIsListedAndFailsOnlyFromAChosenConfidence() throws IOException {
        BufferedImage clean = ImageIO.read(FIXTURES.resolve("clean.png").toFile());
        var picture = new BufferedImage(clean.getWidth(), clean.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.drawImage(clean, 0, 0, null);
        pen.setComposite(AlphaComposite.getInstance(AlphaComposite.SRC_OVER, 0.82f));
        pen.drawImage(ImageIO.read(FIXTURES.resolve("faulty.png").toFile()).getSubimage(0, 250, 540, 60), 0, 250, null);
        Path file = folder.resolve("faint.png");
        ImageIO.write(picture, "png", file.toFile());

        Cli run = inspect(file, "--json");

        assertThat(run.json().at("/images/0/issues/0/confidence").asDouble()).isBetween(0.5, 0.9);
        assertThat(run.exit()).isZero();
        assertThat(inspect(file, "--min-confidence", "0.5").exit()).isEqualTo(1);
    }

    @Test
    void aCleanScreenPassesAndWritesNothing() {
        Cli run = inspect(FIXTURES.resolve("clean.png"));

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("clean.png: no issues", "0 of 1");
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @Test
    void imagesOfOneNameInAFolderGetAPictureEach() throws IOException {
        for (String device : new String[] {"phone", "tablet"}) {
            Files.copy(
                    FIXTURES.resolve("faulty.png"),
                    Files.createDirectories(folder.resolve("shots").resolve(device))
                            .resolve("home.png"));
        }

        Cli run = inspect(folder.resolve("shots"), "--out", folder.resolve("out"), "--fail-on", "none");

        assertThat(run.exit()).isZero();
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("home.issues.png", "home-2.issues.png");
    }

    @Test
    void aHierarchyBesideTheImageIsUsedHoweverItWasSaved() throws IOException {
        Path picture = Files.copy(FIXTURES.resolve("clean.png"), folder.resolve("home.png"));
        Files.writeString(folder.resolve("home.xml"), UNDEFINED_TITLE, StandardCharsets.UTF_16);

        assertThat(inspect(picture, "--json").json().findValuesAsText("kind")).containsExactly("null-value");
        assertThat(inspect(picture, "--pixels-only").exit()).isZero();
    }

    @Test
    void aBrokenHierarchyIsAnErrorOnlyWhenItWasAskedFor() throws IOException {
        Path picture = Files.copy(FIXTURES.resolve("clean.png"), folder.resolve("home.png"));
        Path hierarchy =
                Files.writeString(folder.resolve("home.xml"), UNDEFINED_TITLE.replace("[540,960]", "[1080,1920]"));

        assertThat(inspect(picture).err()).contains("larger screen", "pixels alone");
        assertThat(inspect(picture, "--hierarchy", hierarchy).exit()).isEqualTo(2);
    }

    @Test
    void oneDamagedImageRefusesTheCommandBeforeAnythingIsWritten() throws IOException {
        Path cut = Files.write(
                folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(FIXTURES.resolve("clean.png")), 900));

        Cli run = inspect(FIXTURES.resolve("faulty.png"), cut);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("cut.png: the PNG file is damaged or cut short.");
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    private Cli inspect(Object... arguments) {
        Object[] command = Arrays.copyOf(
                new Object[] {"inspect", "--workspace", folder.resolve("workspace")}, 3 + arguments.length);
        System.arraycopy(arguments, 0, command, 3, arguments.length);
        return Cli.run(command);
    }
}
