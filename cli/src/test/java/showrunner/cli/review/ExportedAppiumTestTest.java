package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.Device;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.rig.AttachedPhone;
import showrunner.device.rig.RigPhone;

/** Runs the tests exported for a crash, a freeze and lost text, through the real Appium, on a stand-in phone. */
@Tag("programs")
class ExportedAppiumTestTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final List<String> TESTS = new ArrayList<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void findAndExport() throws Exception {
        String workspace = "--workspace=" + folder.resolve("workspace");
        Path stories = Cli.DEMO.resolve("scenarios");
        Cli run = Cli.run(
                "run",
                stories.resolve("add-feed-sideways.md"),
                stories.resolve("back-from-a-flight.md"),
                stories.resolve("fall-asleep-listening.md"),
                "--app=" + Cli.DEMO.resolve("buggy.apk"),
                "--device=embedded",
                "--seed=1",
                "--shrink-actions=0",
                workspace);
        Path exported = folder.resolve("exported");
        Cli export = Cli.run("findings", "export", "--format=appium", "--out=" + exported, workspace);
        assertThat(export.exit()).as(run.err() + export.err()).isZero();
        try (Stream<Path> files = Files.list(exported)) {
            for (Path source : files.toList()) {
                if (!Files.readString(source).contains("Replace this with an assertion")) {
                    String[] arguments = {"-proc:none", "-d", folder.toString(), "-cp", CLASS_PATH, source.toString()};
                    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                            .isZero();
                    TESTS.add(source.getFileName().toString().replace(".java", ""));
                }
            }
        }
    }

    private static List<String> outcomes(String build) throws Exception {
        Path apk = Cli.DEMO.resolve(build);
        try (Device app = EmbeddedDevice.open(apk, folder.resolve("cache"), System.err::println, Map.of())) {
            var phone = new RigPhone(app, folder);
            Map<String, String> settings = phone.settings();
            try (var attached = new AttachedPhone(phone, "appium")) {
                attached.adb().run("install", apk.toString());
                var command = new ArrayList<>(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        folder + File.pathSeparator + CLASS_PATH,
                        ExportedTestRunner.class.getName()));
                command.addAll(TESTS);
                var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
                Map<String, Object> capabilities = attached.capabilities().entrySet().stream()
                        .collect(Collectors.toMap(entry -> "appium:" + entry.getKey(), Map.Entry::getValue));
                builder.environment().put("APPIUM_URL", attached.device().substring("appium:".length()));
                builder.environment().put("APPIUM_CAPABILITIES", new ObjectMapper().writeValueAsString(capabilities));
                String output = new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
                assertThat(phone.settings()).isEqualTo(settings);
                return output.lines().toList();
            }
        }
    }

    @Test
    void eachFailsOnTheBuggyBuildForItsOwnReason() throws Exception {
        assertThat(outcomes("buggy.apk"))
                .hasSameSizeAs(TESTS)
                .anyMatch(outcome -> outcome.contains("ANR in org.example.soapbox"))
                .anyMatch(outcome -> outcome.contains("Process: org.example.soapbox"))
                .anyMatch(outcome -> outcome.contains("Expected on the screen"))
                .allMatch(outcome -> outcome.matches(".*(ANR in |Process: |xpected on the screen).*"));
    }

    @Test
    void eachPassesOnTheFixedBuild() throws Exception {
        assertThat(outcomes("fixed.apk")).hasSameSizeAs(TESTS).containsOnly("passed");
    }

    /** Prints a line for each class that it is given. It has a process of its own, for the test's environment. */
    static final class ExportedTestRunner {
        public static void main(String[] classes) throws ReflectiveOperationException {
            for (String name : classes) {
                var constructor = Class.forName(name).getDeclaredConstructor();
                constructor.setAccessible(true);
                Object test = constructor.newInstance();
                try {
                    call(test, "startClean");
                    call(test, "theBugStaysFixed");
                    System.out.println("passed");
                } catch (ReflectiveOperationException e) {
                    System.out.println(name + ": "
                            + String.valueOf(e.getCause()).lines().findFirst().orElse(""));
                } finally {
                    call(test, "quit");
                }
            }
            System.exit(0);
        }

        private static void call(Object test, String name) throws ReflectiveOperationException {
            Method method = test.getClass().getDeclaredMethod(name);
            method.setAccessible(true);
            method.invoke(test);
        }
    }
}
