package showrunner.device.adb;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.android.DeclaredHints;
import showrunner.device.android.FadedText;

/**
 * Gives fields their hints. Up to Android 14 a dump has none, and an empty field's text is its hint, so that it would
 * pass for filled and lose its name when it is. The keyboard, the APK's layouts and the picture each know a part.
 */
final class MissingHints {
    private final DeclaredHints declared;
    private final Supplier<Optional<String>> focusedHint;
    private final Set<String> typed = new HashSet<>();
    private final Map<Place, String> hints = new HashMap<>();

    /** The first look counts, since the keyboard may cover the field in a later picture. */
    private final Map<Shown, Boolean> faded = new HashMap<>();

    /** @param focusedHint what the keyboard says of the field that has the focus */
    MissingHints(DeclaredHints declared, Supplier<Optional<String>> focusedHint) {
        this.declared = declared;
        this.focusedHint = focusedHint;
    }

    /** What was typed is content wherever it shows. */
    void typed(String text) {
        typed.add(text);
    }

    Screen restore(Screen screen) {
        List<Node> windows =
                screen.windows().stream().map(node -> restore(node, screen)).toList();
        return new Screen(screen.screenshot(), windows, screen.app(), screen.activity());
    }

    private Node restore(Node node, Screen screen) {
        return new Node(
                node.className(),
                node.id(),
                node.text(),
                node.description(),
                node.has(Node.Flag.EDITABLE) && node.hint().isEmpty() ? hint(node, screen) : node.hint(),
                node.app(),
                node.bounds(),
                node.flags(),
                node.children().stream().map(child -> restore(child, screen)).toList());
    }

    private String hint(Node field, Screen screen) {
        Place place = Place.of(field, screen);
        String text = field.text();
        Optional<String> told = field.has(Node.Flag.FOCUSED) ? focusedHint.get() : Optional.empty();
        boolean mayBeHint = !typed.contains(text) && text.codePoints().anyMatch(Character::isLetterOrDigit);
        if (mayBeHint && declared.contains(text)) {
            hints.put(place, text);
        } else if (told.isPresent()) {
            hints.put(place, told.get());
            faded.put(new Shown(place, text), false);
        } else if (mayBeHint && field.has(Node.Flag.ENABLED) && isFaded(new Shown(place, text), field, screen)) {
            hints.put(place, text);
        }
        return Optional.ofNullable(hints.get(place))
                .or(() -> declared.of(field.id()))
                .orElse("");
    }

    private boolean isFaded(Shown shown, Node field, Screen screen) {
        return faded.computeIfAbsent(
                shown, first -> FadedText.isIn(screen.screenshot().image(), field.bounds()));
    }

    /** Which field this is, from one screen to the next. Those that share an id are told apart by their order. */
    private record Place(String activity, String id, int ordinal, int alike) {
        static Place of(Node field, Screen screen) {
            List<Node> alike = screen.nodes()
                    .filter(node -> node.has(Node.Flag.EDITABLE) && node.id().equals(field.id()))
                    .toList();
            int ordinal = IntStream.range(0, alike.size())
                    .filter(i -> alike.get(i).equals(field))
                    .findFirst()
                    .orElse(0);
            return new Place(screen.activity(), field.id(), ordinal, alike.size());
        }
    }

    private record Shown(Place place, String text) {}
}
