package showrunner.review;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Finds a name for whoever gives a verdict without giving one. */
public final class Authors {
    private Authors() {}

    /** The name in their commits, since verdicts are committed; else their login. */
    public static String presumed() {
        return gitName().orElseGet(() -> System.getProperty("user.name", "unknown"));
    }

    private static Optional<String> gitName() {
        try {
            Process git = new ProcessBuilder("git", "config", "user.name")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader output = git.inputReader(StandardCharsets.UTF_8)) {
                return Optional.ofNullable(output.readLine()).map(String::strip).filter(name -> !name.isEmpty());
            }
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }
}
