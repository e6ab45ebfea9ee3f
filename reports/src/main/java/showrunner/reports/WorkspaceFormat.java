package showrunner.reports;

import java.nio.file.Files;
import java.nio.file.Path;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;

/** The files that make a folder a workspace: its format version, and what git is to do with it. */
record WorkspaceFormat(Path root) {
    static final int VERSION = 1;

    private static final String IGNORE = """
            # Commit the verdicts and the saved stories. The rest can be made again.
            *
            !.gitattributes
            !.gitignore
            !scenarios/
            !scenarios/**
            !stories/
            !stories/**
            !verdicts.jsonl
            !workspace.json
            """;
    private static final String ATTRIBUTES = "verdicts.jsonl text eol=lf merge=union\n";

    private record Marker(int formatVersion) {}

    /** Changes nothing, so that a workspace of a later release is refused untouched. */
    void check() {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new BadRequestException(root + " is a file, and a workspace is a folder.");
        }
        if (!exists()) {
            return;
        }
        int version =
                Json.read(marker(), Marker.class).map(Marker::formatVersion).orElse(0);
        if (version < 1) {
            throw new BadRequestException(marker() + " is damaged, or is not Showrunner's. A workspace of this release "
                    + "has {\"formatVersion\":" + VERSION + "} there.");
        }
        if (version > VERSION) {
            throw new BadRequestException("the workspace " + root + " has format version " + version
                    + ", and this Showrunner reads up to " + VERSION
                    + ". Upgrade Showrunner, or name another --workspace. Nothing was changed.");
        }
    }

    boolean exists() {
        return Files.exists(marker());
    }

    void create() {
        if (exists()) {
            return;
        }
        // In a folder that holds other things, ignoring everything would hide the user's own files from git.
        boolean ours = Disk.list(root).stream()
                .allMatch(entry -> String.valueOf(entry.getFileName())
                        .matches("verdicts\\.jsonl|graph|cache|changed-settings|\\..*"));
        if (ours && !Files.exists(root.resolve(".git"))) {
            writeIfAbsent(".gitignore", IGNORE);
            writeIfAbsent(".gitattributes", ATTRIBUTES);
        }
        Disk.writeDurably(marker(), Json.bytes(new Marker(VERSION)));
    }

    private void writeIfAbsent(String name, String text) {
        if (!Files.exists(root.resolve(name))) {
            Disk.write(root.resolve(name), text);
        }
    }

    private Path marker() {
        return root.resolve("workspace.json");
    }
}
