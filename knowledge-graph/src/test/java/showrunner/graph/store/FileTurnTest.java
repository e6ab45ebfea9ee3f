package showrunner.graph.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTurnTest {
    @Test
    void aThreadThatGivesUpWaitingDoesNotLetAnotherCommandIn(@TempDir Path folder) {
        var turn = new FileTurn(folder.resolve("lock"));

        boolean during = turn.take(() -> {}, () -> {
            var waiter = CompletableFuture.supplyAsync(
                    () -> turn.take(() -> Thread.currentThread().interrupt(), () -> true),
                    task -> new Thread(task).start());
            assertThatThrownBy(waiter::join).hasMessageContaining("Interrupted");
            return anotherProcessGets(turn.lockFile());
        });

        assertThat(during).isFalse();
    }

    @Test
    void anotherCommandGetsInOnceTheTurnIsOver(@TempDir Path folder) throws IOException {
        var turn = new FileTurn(folder.resolve("lock"));
        turn.take(() -> {}, () -> true);

        assertThat(anotherProcessGets(turn.lockFile())).isTrue();
    }

    private static boolean anotherProcessGets(Path lockFile) throws IOException {
        String java = ProcessHandle.current().info().command().orElseThrow();
        Process other = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Other.class.getName(), lockFile.toString())
                .start();
        return Boolean.parseBoolean(other.inputReader().readLine());
    }

    static final class Other {
        public static void main(String[] arguments) throws IOException {
            try (var file = FileChannel.open(Path.of(arguments[0]), StandardOpenOption.WRITE)) {
                System.out.println(file.tryLock() != null);
            }
        }
    }
}
