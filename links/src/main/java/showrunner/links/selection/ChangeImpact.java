package showrunner.links.selection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import showrunner.device.MethodRun;
import showrunner.links.changes.PartChange;
import showrunner.links.source.FileRole;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourcePart;
import showrunner.links.source.SourcePart.Kind;
import showrunner.links.source.SourcePlace;
import showrunner.links.source.SourceTree;

/** Follows one changed part to the code that it can make behave differently. */
final class ChangeImpact {
    private static final Pattern INLINE = Pattern.compile("\\binline\\b");
    private static final Pattern PRIVATE = Pattern.compile("^(?:[a-z]++\\s++)*?private\\b");

    private final PartChange change;
    private final SourceTree tree;
    private final Set<SourcePlace> seen = new HashSet<>();
    private final Deque<AffectedCode> waiting = new ArrayDeque<>();
    private final List<AffectedCode> affected = new ArrayList<>();
    private String doubt = "";

    /**
     * @param run tells whether any story is known to run some code
     * @param optimised whether links come from a build whose optimiser may have done away with methods
     */
    ChangeImpact(PartChange change, SourceTree tree, Predicate<AffectedCode> run, boolean optimised) {
        this.change = change;
        this.tree = tree;
        SourcePlace place = change.place();
        SourcePart part = change.part();
        if (part.kind() == Kind.IMPORT && !part.name().equals("*")) {
            tree.users(part.name()).stream()
                    .filter(user -> isIn(user, place.file()))
                    .forEach(user -> add(user, 2));
        } else {
            add(place, 0);
        }
        if (part.kind() == Kind.METHOD) {
            method(optimised && !run.test(new AffectedCode(place, false, 0)));
        } else if (part.kind() == Kind.DECLARATION || part.kind() == Kind.SIGNATURE) {
            declaration(run);
        }
        while (!waiting.isEmpty()) {
            follow(waiting.remove());
        }
        if (!MethodRun.isRecorded(place.file().packageName() + ".")) {
            doubt = place.file().name() + " changed, and code in its package is not recorded";
        }
    }

    PartChange change() {
        return change;
    }

    /** The nearest first. It holds the resources on the way too. */
    List<AffectedCode> affected() {
        return affected;
    }

    /** Why any story may be affected; empty if only those are that run what is listed. */
    String doubt() {
        return doubt;
    }

    private void method(boolean vanished) {
        // The framework may call a new method in place of the inherited one, or the reverse.
        if (change.sort() != PartChange.Sort.EDITED
                && !PRIVATE.matcher(change.part().head()).find()) {
            waiting.add(new AffectedCode(change.place(), true, 1));
        }
        if (vanished) {
            tree.users(change.part().name()).forEach(user -> add(user, 1));
        }
    }

    /** An interface or a model class may run no code of its own, so whatever names it counts. */
    private void declaration(Predicate<AffectedCode> run) {
        SourcePart part = change.part();
        List<SourcePlace> users = tree.users(part.owner().isEmpty() ? part.name() : part.owner()).stream()
                .filter(user -> !isIn(user, change.file()))
                .toList();
        users.stream().filter(user -> user.file().role() == FileRole.CODE).forEach(user -> add(user, 2));
        if (users.isEmpty()
                && part.kind() == Kind.DECLARATION
                && part.text().contains("@")
                && !run.test(new AffectedCode(change.place(), true, 0))) {
            doubt = part.title() + " changed, and only its annotations tie it to the app";
        }
    }

    private void follow(AffectedCode code) {
        affected.add(code);
        SourcePart part = code.place().part();
        if (code.place().file().role() == FileRole.MANIFEST) {
            doubt = change.part().title() + " changed, and the manifest uses it";
            return;
        }
        List<SourcePlace> users = switch (part.kind()) {
            case RESOURCE -> resourceUsers(code);
            case SIGNATURE -> tree.users(part.name());
            case CONSTANT ->
                tree.users(part.name()).stream()
                        .filter(user -> sees(user, code.place()))
                        .toList();
            case METHOD -> INLINE.matcher(part.head()).find() ? tree.users(part.name()) : List.of();
            case DECLARATION, IMPORT -> List.of();
        };
        users.forEach(user -> add(user, code.distance() + 1));
    }

    /** A resource that nothing names may be looked up by its name, or take the place of a library's. */
    private List<SourcePlace> resourceUsers(AffectedCode code) {
        List<SourcePlace> users = tree.users(code.place().part().name());
        if (users.isEmpty() && code.distance() == 0) {
            doubt = change.part().title() + " changed, and nothing in the source names it";
        }
        users.stream()
                .filter(user -> user.part().kind() == Kind.IMPORT)
                .forEach(user -> waiting.add(new AffectedCode(user, true, code.distance() + 1)));
        return users;
    }

    /** Whether a word that is spelt like a constant can be that constant. */
    private boolean sees(SourcePlace user, SourcePlace constant) {
        String owner = constant.part().owner();
        return owner.isEmpty()
                || isIn(user, constant.file())
                || tree.users(owner).stream().anyMatch(other -> isIn(other, user.file()));
    }

    private void add(SourcePlace place, int distance) {
        if ((distance == 0 || place.part().kind() != Kind.IMPORT) && seen.add(place)) {
            waiting.add(new AffectedCode(place, place.part().kind() != Kind.METHOD, distance));
        }
    }

    private static boolean isIn(SourcePlace place, SourceFile file) {
        return place.file().path().equals(file.path());
    }
}
