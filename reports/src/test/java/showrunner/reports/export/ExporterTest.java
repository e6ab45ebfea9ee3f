package showrunner.reports.export;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.BUTTON;
import static showrunner.reports.SampleRun.bug;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.FindingBuilder;

class ExporterTest {
    private static final String HOSTILE = "\"); */ \\u000a {{app}} ${evil()}\n- back \u2028 é 🎧";

    private final Exporter exporter = new Exporter(Set.of("PASSWORD"));
    private @TempDir Path folder;

    private Dossier dossier(FindingBuilder finding) {
        Workspace workspace = Workspace.open(folder);
        SampleRun.run(workspace, finding);
        return workspace.findings().dossier("aaa");
    }

    private static List<Move> everyAction() {
        var control = new ControlRef(Control.Role.BUTTON, HOSTILE, "save", List.of(), 1);
        return Arrays.stream(ActionKind.values())
                .map(kind -> new Move(Action.of(kind, BUTTON.centre(), HOSTILE, null, null), control, BUTTON, HOSTILE))
                .toList();
    }

    @Test
    void aMaestroFlowReadsWhole() {
        var field = new ControlRef(Control.Role.FIELD, "Password", "password", List.of(), 0);
        List<Move> moves = List.of(
                SampleRun.tapOn("Inbox (3)"),
                new Move(Action.input(BUTTON.centre(), "${HOME}${PASSWORD}"), field, BUTTON, "Type it"),
                new Move(Action.scroll(Direction.DOWN, null), null, null, "Scroll down"),
                new Move(Action.tap(BUTTON.centre()), null, null, "Tap the canvas"));

        Export flow = exporter.maestro(dossier(bug("aaa", "Lost").moves(moves).assertion(Map.of("visible", "Milk"))));

        assertThat(flow.notes()).containsExactly("The flow of aaa types a secret. Set MAESTRO_PASSWORD for it.");
        assertThat(flow.text()).isEqualTo("""
                # From the Showrunner finding aaa.
                appId: "org.example.notes"
                name: "Lost"
                ---
                - assertTrue: {condition: "${!!(PASSWORD || MAESTRO_PASSWORD)}", label: "MAESTRO_PASSWORD is set"}
                - launchApp: {clearState: true, permissions: {all: allow}}
                # Tap "Inbox (3)"
                - tapOn: {text: "Inbox \\\\(3\\\\)"}
                # Type it
                - tapOn: {id: "password"}
                - eraseText: 50
                - inputText: "\\\\${HOME}"
                - inputText: "${PASSWORD || MAESTRO_PASSWORD}"
                # Scroll down
                - runFlow: {when: {visible: {id: "android:id/inputArea"}}, commands: [hideKeyboard]}
                - swipe: {start: "50%,80%", end: "50%,20%"}
                # Tap the canvas
                - tapOn: {point: "50%,39%"}
                # Expected: The note is listed
                - runFlow: {when: {notVisible: "Milk"}, commands: [\
                {extendedWaitUntil: {visible: {id: "never"}, timeout: 4000, optional: true}}, \
                {assertVisible: ".*Milk.*"}]}
                """);
    }

    @Test
    void anyTextStaysTextInAMaestroFlow() throws IOException {
        Export flow = exporter.maestro(dossier(bug("aaa", HOSTILE).moves(everyAction())));
        JsonNode commands = new YAMLMapper().readTree(flow.text().split("\n---\n")[1]);

        assertThat(commands.findValuesAsText("inputText")).containsExactly(HOSTILE.replace("${", "\\${"));
        assertThat(HOSTILE).matches(commands.at("/1/tapOn/text").asText());
        assertThat(commands)
                .filteredOn(command -> command.asText().equals("back"))
                .hasSize(1);
        assertThat(flow.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("fails until you replace its last line"),
                        note -> assertThat(note).contains("dark mode", "Maestro 2.8"),
                        note -> assertThat(note).contains("font scale"));
        assertThat(flow.text())
                .contains("onFlowComplete:\n  - setOrientation: PORTRAIT\n  - setAirplaneMode: disabled\n");
    }

    @Test
    void aFlowThatAnswersAPermissionPromptIsGrantedNothingAtAnyLaunch() {
        var deny = new ControlRef(Control.Role.BUTTON, "Don't allow", "permission_deny_button", List.of(), 0);
        List<Move> moves = List.of(
                new Move(Action.tap(BUTTON.centre()), deny, null, "Deny"),
                new Move(Action.of(ActionKind.RESTART), null, null, "Restart"),
                new Move(Action.of(ActionKind.BACK), null, null, "Go back"));

        assertThat(exporter.maestro(dossier(bug("aaa", "Lost").moves(moves))).text())
                .contains("""
                - launchApp: {clearState: true, permissions: {all: unset}}
                # Deny
                - tapOn: {id: "permission_deny_button"}
                # Restart
                - launchApp: {permissions: {}}
                # Go back
                - runFlow: {when: {visible: {id: "android:id/inputArea"}}, commands: [hideKeyboard]}
                - back
                """);
    }

    @Test
    void anAppiumTestOfEveryActionCompilesWhateverItsText() throws IOException {
        Export test = exporter.appium(dossier(bug("aaa", HOSTILE)
                .expected(HOSTILE)
                .moves(everyAction())
                .assertion(Map.of("visible", HOSTILE, "absent", "null"))));
        Path source = Files.write(folder.resolve(test.fileName()), test.bytes());
        var errors = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");

        int exit = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, source.toString());

        assertThat(exit).as(errors::toString).isZero();
        assertThat(folder.resolve("FindingaaaTest.class")).exists();
        assertThat(test.text()).contains("assertShown(\"null\", false);");
    }

    @Test
    void aControlIsToldFromItsLikeInOtherRowsAndFromACaptionBesideIt() {
        List<Node> nodes = List.of(
                node("", "Play", new Bounds(0, 0, 100, 50)),
                node("app:id/switch", "Play", BUTTON),
                node("", "Wi-Fi", new Bounds(0, 300, 100, 350)));
        var toggle = new ControlRef(Control.Role.TOGGLE, "Wi-Fi", "switch", List.of(), 0);

        assertThat(Locator.of(SampleRun.tapOn("Play"), nodes)).contains(new Locator(Locator.By.TEXT, "Play", 1));
        assertThat(Locator.of(new Move(Action.tap(BUTTON.centre()), toggle, BUTTON, ""), nodes))
                .contains(new Locator(Locator.By.ID, "switch", 0));
    }

    private static Node node(String id, String text, Bounds bounds) {
        return new Node("View", id, text, "", "", "app", bounds, Set.of(), List.of());
    }

    @Test
    void aSpreadsheetGetsNoFormula() {
        Dossier dossier = dossier(bug("aaa", "=SUM(A1)").expected(" \t@cmd").actual("a, \"b\""));

        assertThat(exporter.csv(List.of(dossier), false).text())
                .startsWith("id,kind,status,severity,summary,")
                .contains(",\"'=SUM(A1)\",", ",\"' \t@cmd\",\"a, \"\"b\"\"\",");
    }

    @Test
    void aGifHasAFrameForEachStepAndEndsOnTheFaultInItsOwnColours() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        byte[] gif = exporter.gif(dossier(bug("aaa", "Lost"))).bytes();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
        BufferedImage last = reader.read(2);

        assertThat(reader.getNumImages(true)).isEqualTo(3);
        assertThat(last.getRGB(1, last.getHeight() - 1)).isEqualTo(0xFFE0243A);
        assertThat(reader.read(0).getRGB(1, last.getHeight() - 1)).isEqualTo(0xFF1B1830);
    }
}
