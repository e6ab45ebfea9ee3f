package showrunner.links;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import showrunner.reports.storage.Disk;

/** A git repository for a test to write an app into. */
public record Checkout(Path root) {
    public Checkout write(String path, String text) {
        Disk.write(root.resolve(path), text);
        return this;
    }

    public Checkout replace(String path, String old, String with) {
        String text = new String(Disk.read(root.resolve(path)), StandardCharsets.UTF_8);
        assertThat(text).contains(old);
        return write(path, text.replace(old, with));
    }

    public Checkout commit() {
        return git("init").git("add", "--all").git("commit", "--message=Change");
    }

    public Checkout git(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        try {
            Process git = builder.start();
            String said = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(git.onExit().join().exitValue()).as(said).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }
}
