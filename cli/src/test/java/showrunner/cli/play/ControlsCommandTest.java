package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

class ControlsCommandTest {
    @TempDir
    Path folder;

    @Test
    void itListsTheScreenWhereAStoryStops() throws IOException {
        Path story = Files.writeString(folder.resolve("story.md"), "1. Tap \"Add podcast\"\n2. Tap \"Scan a code\"\n");

        Cli listed = Cli.run(
                "controls",
                story,
                "--app",
                Cli.DEMO.resolve("fixed.apk"),
                "--device",
                "embedded",
                "--workspace",
                folder.resolve("workspace"));

        assertThat(listed.exit()).as(listed.err()).isEqualTo(4);
        assertThat(listed.out()).startsWith("The screen \"Add podcast\":").contains("field      \"Feed address\"");
    }
}
