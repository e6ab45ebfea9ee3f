package showrunner.links.source;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.device.MethodRun;
import showrunner.reports.evidence.Fingerprint;
import showrunner.text.Encoding;

/** One version of a Java, Kotlin or resource file, or of a manifest. */
public final class SourceFile {
    private static final Pattern PACKAGE = Pattern.compile("(?m)(?:^|\\s)package\\s++([\\w.`]++)");

    private final String path;
    private final FileRole role;
    private final String fingerprint;
    private final int length;
    private final List<SourcePart> parts;
    private final String packageName;
    private final Set<String> topNames;

    /** @param path from the root of the repository, with forward slashes */
    public SourceFile(String path, byte[] content) {
        this.path = path;
        role = FileRole.of(path);
        String text = role == FileRole.CODE || path.endsWith(".xml")
                ? Encoding.of(content).decode(content).replace("\r\n", "\n").replace('\r', '\n')
                : Fingerprint.ofFile(content);
        length = (int) text.lines().count();
        parts = role == FileRole.CODE ? CodeOutline.of(text, path.endsWith(".kt")) : ResourceOutline.of(path, text);
        fingerprint = Fingerprint.of(parts.stream().map(SourcePart::text).toList());
        packageName = parts.stream()
                .filter(part -> role == FileRole.CODE && part.name().isEmpty())
                .limit(1)
                .flatMap(part -> PACKAGE.matcher(part.text()).results())
                .map(found -> found.group(1).replace("`", ""))
                .findFirst()
                .orElse("");
        topNames = parts.stream()
                .filter(part -> part.owner().isEmpty() && part.kind() != SourcePart.Kind.IMPORT)
                .map(SourcePart::name)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public String path() {
        return path;
    }

    /** The last part of its path. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public FileRole role() {
        return role;
    }

    /** The same for versions that differ only in comments, indentation and line ends. */
    public String fingerprint() {
        return fingerprint;
    }

    /** In lines. */
    public int length() {
        return length;
    }

    public List<SourcePart> parts() {
        return parts;
    }

    public String packageName() {
        return packageName;
    }

    /** What other files can name: its top-level classes, functions and properties, or its resources. */
    public Set<String> topNames() {
        return topNames;
    }

    /** The line of its first class, function or resource. */
    public int firstLine() {
        return parts.stream()
                .filter(part -> part.kind() != SourcePart.Kind.IMPORT && topNames.contains(part.name()))
                .mapToInt(SourcePart::line)
                .findFirst()
                .orElse(1);
    }

    public Optional<SourcePart> partAt(int line) {
        return parts.stream().filter(part -> part.covers(line)).reduce((earlier, later) -> later);
    }

    /** Whether the method was compiled from this file. */
    public boolean holds(MethodRun run) {
        if (role != FileRole.CODE || !run.packageName().equals(packageName)) {
            return false;
        }
        String type = run.simpleType().replace("-$$Lambda$", "");
        String top = type.contains("$") ? type.substring(0, type.indexOf('$')) : type;
        return topNames.contains(top)
                || name().equals(run.file())
                || name().equalsIgnoreCase(top.replaceFirst("Kt$", ".kt"));
    }
}
