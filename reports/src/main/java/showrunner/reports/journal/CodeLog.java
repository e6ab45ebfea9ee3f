package showrunner.reports.journal;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import showrunner.device.MethodRun;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.storage.StorageException;

/**
 * Which of the app's code ran in one play, by the number of the action; 0 is the app's start. It is many times the size
 * of the journal, so it is kept beside it, compressed.
 */
public record CodeLog(Path file) {
    private record ActionCode(int action, List<MethodRun> methods) {}

    public static CodeLog of(Path run, int play) {
        return new CodeLog(run.resolve("code").resolve(play + ".jsonl.gz"));
    }

    /** That of the same story on the run's baseline. */
    public static CodeLog ofBaseline(Path run, int play) {
        return new CodeLog(run.resolve("code").resolve(play + "-baseline.jsonl.gz"));
    }

    public void add(int action, List<MethodRun> methods) {
        if (methods.isEmpty()) {
            return;
        }
        try {
            Files.createDirectories(file.resolveSibling(""));
            try (var out = new GZIPOutputStream(new FileOutputStream(file.toFile(), true), 1 << 14)) {
                out.write(Json.bytes(new ActionCode(action, methods)));
                out.write('\n');
            }
        } catch (IOException e) {
            throw new StorageException("write", file, e);
        }
    }

    /** Empty if the device recorded none, or the file is damaged: a part would pass for the whole. */
    public Map<Integer, List<MethodRun>> read() {
        Map<Integer, List<MethodRun>> byAction = new TreeMap<>();
        try (var in = new BufferedReader(new InputStreamReader(
                new GZIPInputStream(new FileInputStream(file.toFile())), StandardCharsets.UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Json.parse(line)
                        .flatMap(tree -> Json.convert(tree, ActionCode.class))
                        .ifPresent(code -> byAction.computeIfAbsent(code.action(), action -> new ArrayList<>())
                                .addAll(code.methods()));
            }
            return byAction;
        } catch (IOException absentOrDamaged) {
            return Map.of();
        }
    }

    public void copyTo(CodeLog other) {
        if (Files.isRegularFile(file)) {
            Disk.write(other.file, Disk.read(file));
        }
    }
}
