package showrunner.agents.dialogue;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.controls.steps.ScreenLayout;
import showrunner.device.Control;
import showrunner.device.Grid;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.prompts.Quoted;
import showrunner.trace.View;

/** A screen, for a model. */
public final class ScreenText {

    private static final int MOST_CONTROLS = 70;

    private ScreenText() {}

    /** The controls, a line each, numbered as {@link #control} reads them back. */
    public static String controls(View view) {
        return list(view, control -> "");
    }

    public static String controls(View view, Grid grid) {
        return list(view, control -> " cell " + grid.cellAt(control.touch()));
    }

    public static Optional<Control> control(View view, @Nullable Integer number) {
        return view.controls().stream()
                .filter(control -> number != null && control.index() == number)
                .findFirst();
    }

    /** The words on a screen, on one line. */
    public static String gist(View view, int mostCharacters) {
        List<String> texts = view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.IMAGE)
                .filter(control -> !Vocabulary.UP.is(control.label()) && !Vocabulary.MENU.is(control.label()))
                .flatMap(control -> switch (control.role()) {
                    case FIELD -> Stream.of(control.label() + "=" + control.value());
                    case TOGGLE -> Stream.of(control.label() + (control.has(Node.Flag.CHECKED) ? " (on)" : " (off)"));
                    // One entry a row, so that a count stays with its item when other rows have the same.
                    default -> Stream.of(String.join(" / ", control.texts()));
                })
                .map(text -> Words.shortened(text, 90))
                .filter(text -> !text.isBlank())
                .toList();
        return Words.shortened(String.join(" | ", texts), mostCharacters);
    }

    private static String list(View view, Function<Control, String> place) {
        if (!view.readable()) {
            return "This screen's controls could not be read. Go by the picture.";
        }
        // When some must go, it is the texts: the picture shows those as well.
        String lines = view.controls().stream()
                .filter(control -> control.role() != Control.Role.IMAGE)
                .sorted(Comparator.comparing(control -> !View.touchable(control)))
                .limit(MOST_CONTROLS)
                .sorted(Comparator.comparing(Control::index))
                .map(control -> line(control, view) + place.apply(control))
                .collect(Collectors.joining("\n"));
        String title = "Screen " + Words.quote(view.name()) + (view.overlay() ? ", a dialog or menu" : "");
        return Quoted.data("screen", title + "\n" + lines);
    }

    private static String line(Control control, View view) {
        var line = new StringBuilder(
                "#" + control.index() + " " + control.role().name().toLowerCase(Locale.ROOT));
        if (!control.label().isBlank()) {
            line.append(" \"").append(Words.shortened(control.label(), 120)).append('"');
        } else if (!control.id().isBlank()) {
            line.append(" id=").append(control.id());
        }
        if (View.touchable(control)) {
            ScreenLayout.caption(control, view)
                    .filter(caption -> !caption.label().equals(control.label()))
                    .ifPresent(caption -> line.append(" labelled ").append(Words.quote(caption.label())));
            line.append((" " + ScreenLayout.place(control, view)).stripTrailing());
        }
        if (control.role() == Control.Role.FIELD) {
            line.append(control.value().isEmpty() ? " empty" : " holds " + Words.quote(control.value()));
        }
        if (control.role() != Control.Role.LIST) {
            control.texts().stream()
                    .filter(text -> !text.equals(control.label()) && !text.equals(control.value()))
                    .limit(6)
                    .forEach(text -> line.append(" / ").append(Words.shortened(text, 60)));
        }
        if (control.has(Node.Flag.CHECKABLE)) {
            line.append(control.has(Node.Flag.CHECKED) ? " on" : " off");
        }
        line.append(control.has(Node.Flag.SELECTED) ? " selected" : "");
        line.append(View.touchable(control) && !control.has(Node.Flag.ENABLED) ? " disabled" : "");
        return line.toString();
    }
}
