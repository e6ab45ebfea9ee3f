package showrunner.links.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.device.MethodRun;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePlace;
import showrunner.links.source.SourceTree;

/** The files behind a step: those whose code ran, and those that its activities, ids and words point to. */
public final class ShownSources {
    private static final Pattern DECLARED_ID = Pattern.compile("android:id=\"@\\+?id/(\\w++)");
    private static final Pattern PLACEHOLDER = Pattern.compile("%(?:\\d\\$)?[,.\\d]*+[sdf]");
    private static final int FEWEST_LETTERS = 3;

    /** Words that more files use than this, such as "Cancel", point to none of them. */
    private static final int MOST_USERS = 3;

    private record LayoutUse(SourcePart user, SourceFile layout) {}

    private record WordedString(String name, Pattern wording) {}

    private final SourceTree tree;
    private final Map<SourceFile, Set<String>> layouts = new LinkedHashMap<>();
    private final Map<SourceFile, List<LayoutUse>> layoutUses = new HashMap<>();
    private final Map<String, Set<String>> layoutNamesById = new HashMap<>();
    private final Map<String, Set<String>> plainStrings = new HashMap<>();
    private final List<WordedString> formats = new ArrayList<>();
    private final Map<String, Set<String>> stringsByText = new HashMap<>();

    public ShownSources(SourceTree tree) {
        this.tree = tree;
        for (SourceFile file : tree.files()) {
            for (SourcePart part : file.role() == FileRole.RESOURCE ? file.parts() : List.<SourcePart>of()) {
                if (part.name().startsWith("layout/") || part.name().startsWith("menu/")) {
                    Set<String> ids = DECLARED_ID
                            .matcher(part.text())
                            .results()
                            .map(id -> id.group(1))
                            .collect(Collectors.toSet());
                    layouts.put(file, ids);
                    tree.users(part.name())
                            .forEach(user -> layoutUses
                                    .computeIfAbsent(user.file(), unseen -> new ArrayList<>())
                                    .add(new LayoutUse(user.part(), file)));
                    ids.forEach(id -> layoutNamesById
                            .computeIfAbsent(id, unseen -> new HashSet<>())
                            .add(part.name()));
                } else if (part.name().startsWith("string/")) {
                    addString(part);
                }
            }
        }
    }

    private void addString(SourcePart part) {
        String value = plain(part.text()
                .replaceAll("<[^>]*+>", "")
                .replace("\\n", " ")
                .replace("\\", "")
                .replace("&amp;", "&"));
        List<String> pieces = List.of(PLACEHOLDER.split(value, -1));
        if (pieces.size() == 1) {
            plainStrings.computeIfAbsent(value, unseen -> new TreeSet<>()).add(part.name());
        } else if (pieces.size() <= 4
                && String.join("", pieces).chars().filter(Character::isLetter).count() >= FEWEST_LETTERS) {
            formats.add(new WordedString(
                    part.name(),
                    Pattern.compile(pieces.stream().map(Pattern::quote).collect(Collectors.joining(".+")))));
        }
    }

    /** Each file with how the step reached it, in words that follow "Step 3", the surest first. */
    public Map<SourceFile, String> of(StepLinks step, StoryLinks.Basis basis) {
        Map<SourceFile, String> files = new LinkedHashMap<>();
        for (String activity : step.activities()) {
            tree.fileOf(activity).ifPresent(file -> files.putIfAbsent(file, "shows the activity in " + file.name()));
        }
        for (MethodRun method : step.methods()) {
            tree.fileOf(method).ifPresent(file -> {
                files.putIfAbsent(file, "runs code in " + file.name());
                layoutUses.getOrDefault(file, List.of()).stream()
                        .filter(use -> use.user().ranAs(method))
                        .forEach(use -> files.putIfAbsent(
                                use.layout(),
                                "runs code that uses " + use.layout().name()));
            });
        }
        List<SourceFile> shown = layouts(step.ids());
        shown.forEach(layout -> files.putIfAbsent(layout, "shows " + layout.name()));
        if (basis == StoryLinks.Basis.INFERRED) {
            for (SourceFile layout : shown) {
                fewUsers(layout.parts().get(0).name())
                        .forEach(user -> files.putIfAbsent(
                                user.file(),
                                "shows " + layout.name() + ", which "
                                        + user.file().name() + " uses"));
            }
            for (String text : step.texts()) {
                showing(text)
                        .forEach(user -> files.putIfAbsent(
                                user.file(),
                                "shows \"" + text + "\", which " + user.file().name() + " uses"));
            }
        }
        return files;
    }

    /** The layouts and menus of which one id that no other has is on the screen, or at least half of the ids. */
    public List<SourceFile> layouts(List<String> ids) {
        return layouts.entrySet().stream()
                .filter(layout -> {
                    List<String> seen =
                            ids.stream().filter(layout.getValue()::contains).toList();
                    return !seen.isEmpty()
                            && (2 * seen.size() >= layout.getValue().size()
                                    || seen.stream()
                                            .anyMatch(id -> layoutNamesById
                                                            .getOrDefault(id, Set.of())
                                                            .size()
                                                    == 1));
                })
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The parts that use the string resource of which this text was made. */
    public List<SourcePlace> showing(String text) {
        return strings(text).stream().flatMap(name -> fewUsers(name).stream()).toList();
    }

    /** The string resources that give this text, such as "string/save". */
    public Set<String> strings(String text) {
        return stringsByText.computeIfAbsent(
                plain(text),
                shown -> plainStrings.containsKey(shown)
                        ? plainStrings.get(shown)
                        : formats.stream()
                                .filter(format ->
                                        format.wording().matcher(shown).matches())
                                .map(WordedString::name)
                                .collect(Collectors.toCollection(TreeSet::new)));
    }

    private List<SourcePlace> fewUsers(String resource) {
        List<SourcePlace> users = tree.users(resource).stream()
                .filter(user -> user.file().role() != FileRole.MANIFEST
                        && !user.file().path().contains("/values"))
                .toList();
        return users.stream().map(user -> user.file().name()).distinct().count() <= MOST_USERS ? users : List.of();
    }

    private static String plain(String text) {
        return text.replace("\"", "").replaceAll("\\s+", " ").strip().toLowerCase(Locale.ROOT);
    }
}
