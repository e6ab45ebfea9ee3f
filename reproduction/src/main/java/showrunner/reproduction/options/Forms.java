package showrunner.reproduction.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.controls.matching.PlausibleValue;
import showrunner.device.Control;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Fills in fields for which a report gives no value. */
final class Forms {
    /** The id of the field inside Android's NumberPicker. */
    private static final String WHEEL = "numberpicker_input";

    private final PlausibleValue plausible = new PlausibleValue();

    String value(Control field, String asked) {
        return plausible.forField(field, asked);
    }

    /** A value for every empty field. */
    List<Move> fill(View view) {
        return view.fields().stream()
                .filter(field -> field.value().isEmpty())
                .map(field -> Moves.input(field, value(field, ""), view))
                .toList();
    }

    /**
     * Spreads a value such as "30 Feb 2018" over fields that each hold a part of that shape, as the wheels of a picker
     * do. Empty if they do not.
     */
    static List<Move> spread(String value, View view) {
        List<Control> left = new ArrayList<>(view.fields());
        List<Move> moves = new ArrayList<>();
        for (String part : value.split("[\\s,:/.-]+")) {
            Optional<Control> field = left.stream()
                    .filter(candidate -> shape(candidate.value()).equals(shape(part)))
                    .findFirst();
            field.ifPresent(found -> {
                left.remove(found);
                moves.add(Moves.input(found, part, view));
            });
        }
        boolean wheels = view.fields().stream().allMatch(field -> field.id().equals(WHEEL));
        return moves.size() > 1 || wheels ? moves : List.of();
    }

    private static String shape(String text) {
        return text.replaceAll("\\p{L}+", "a").replaceAll("\\d{3,}", "y").replaceAll("\\d+", "d");
    }
}
