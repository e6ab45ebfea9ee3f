package showrunner.links.selection;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePlace;
import showrunner.links.source.SourceTree;

/**
 * The files that use what a change affects, directly or through others. Where only screens are known, a story is
 * affected if it shows one of them.
 *
 * @param distances by path
 * @param traced false if the way leads to no activity, or to a component that runs beside every screen
 */
record Dependents(Map<String, Integer> distances, boolean traced) {
    static Dependents of(ChangeImpact impact, SourceTree tree) {
        Map<String, Integer> distances = new HashMap<>();
        Deque<SourceFile> waiting = new ArrayDeque<>();
        for (AffectedCode code : impact.affected()) {
            SourceFile file = code.place().file();
            if (distances.putIfAbsent(file.path(), code.distance()) == null && file.role() == FileRole.CODE) {
                waiting.add(file);
            }
        }
        boolean screen = impact.affected().isEmpty() || waiting.isEmpty();
        boolean everywhere = false;
        while (!waiting.isEmpty()) {
            SourceFile file = waiting.remove();
            int distance = distances.getOrDefault(file.path(), 0) + 1;
            for (String name : file.topNames()) {
                boolean activity = tree.isActivity(name);
                screen |= activity;
                for (SourcePlace user : tree.users(name)) {
                    if (user.file().role() == FileRole.MANIFEST) {
                        everywhere |= !activity;
                    } else if (!(activity && onlyOpens(user.part(), name))
                            && distances.putIfAbsent(user.file().path(), distance) == null) {
                        waiting.add(user.file());
                    }
                }
            }
        }
        return new Dependents(distances, screen && !everywhere);
    }

    /** Starting an activity runs none of its code on the screen that starts it. */
    private static boolean onlyOpens(SourcePart user, String activity) {
        return user.kind() == SourcePart.Kind.IMPORT
                || !Pattern.compile("\\b" + activity + "\\b(?!\\.class|::class)")
                        .matcher(user.text())
                        .find();
    }
}
