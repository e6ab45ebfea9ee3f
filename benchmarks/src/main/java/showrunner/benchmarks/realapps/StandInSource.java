package showrunner.benchmarks.realapps;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.links.recording.R8Mapping;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourceTree;
import showrunner.reports.storage.Disk;

/**
 * Stands for what an app's team has and its APK lacks: a source file, here empty, for each of its own classes, and a mapping
 * file that gives each shrunk class a name.
 */
record StandInSource(SourceTree tree, R8Mapping mapping) {
    static StandInSource of(ApkCode code, List<String> packages, Path mappingFile) {
        String lines = code.types().stream()
                .filter(type -> !named(type).equals(type))
                .map(type -> named(type) + " -> " + type + ":\n")
                .collect(Collectors.joining());
        Disk.write(mappingFile, lines.getBytes(StandardCharsets.UTF_8));
        var tree = new SourceTree(code.types(packages).stream()
                .map(type -> named(type).replace("-$$Lambda$", "").replaceFirst("\\$.*", ""))
                .distinct()
                .map(type -> new SourceFile(
                        type.replace('.', '/') + ".java",
                        type.replaceFirst("(.*)\\.(.*)", "package $1; class $2 {}")
                                .getBytes(StandardCharsets.UTF_8)))
                .toList());
        boolean shrunk =
                code.types(packages).stream().anyMatch(type -> !named(type).equals(type));
        return new StandInSource(tree, shrunk ? R8Mapping.read(mappingFile) : R8Mapping.NONE);
    }

    /** The path of the file for a class of the APK. */
    String pathOf(String type) {
        return tree.fileOf(named(type)).orElseThrow().path();
    }

    private static String named(String type) {
        return type.replaceFirst("(?<=^|\\.)([a-z]{1,2})(?=\\$|$)", "Shrunk_$1");
    }
}
