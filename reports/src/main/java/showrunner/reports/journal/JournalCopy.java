package showrunner.reports.journal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.reports.storage.LineFile;

/** Copies runs from elsewhere into one new run. It works on the lines, so it keeps what a later release added. */
public final class JournalCopy {
    private final Path target;
    private final List<String> lines = new ArrayList<>();
    private int nextPlay;

    private JournalCopy(Path target) {
        this.target = target;
    }

    /** Several runs, such as the shards of a suite, become one, which has ended if each of them had. */
    public static void write(List<Path> sources, Path target) {
        var copy = new JournalCopy(target);
        boolean ended = sources.stream().allMatch(source -> Run.read(source).ended());
        for (int i = 0; i < sources.size(); i++) {
            new ScreenFolder(target).copyAll(new ScreenFolder(sources.get(i)));
            copy.add(sources.get(i), i == 0, ended && i == sources.size() - 1);
        }
        // Last, since a folder with no journal is no run.
        Disk.write(Run.journal(target), String.join("\n", copy.lines) + "\n");
    }

    private void add(Path source, boolean keepStart, boolean keepEnd) {
        int offset = nextPlay;
        for (String line : new LineFile(Run.journal(source)).lines()) {
            if (Json.parse(line).orElse(null) instanceof ObjectNode event) {
                String type = event.path("type").asText();
                if ((keepStart || !type.equals("run-started")) && (keepEnd || !type.equals("run-ended"))) {
                    renumber(event, offset);
                    if (event.get("finding") instanceof ObjectNode finding) {
                        renumber(finding.put("run", String.valueOf(target.getFileName())), offset);
                    }
                    lines.add(Json.line(event));
                }
            }
        }
        for (int play = 0; play + offset < nextPlay; play++) {
            CodeLog.of(source, play).copyTo(CodeLog.of(target, play + offset));
            CodeLog.ofBaseline(source, play).copyTo(CodeLog.ofBaseline(target, play + offset));
        }
    }

    private void renumber(ObjectNode holder, int offset) {
        JsonNode play = holder.path("play");
        if (play.isInt() && play.asInt() >= 0) {
            holder.put("play", play.asInt() + offset);
            nextPlay = Math.max(nextPlay, play.asInt() + offset + 1);
        }
    }
}
