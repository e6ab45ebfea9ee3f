package showrunner.scenarios.markdown;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.reports.Line;

/** What stands under one title, up to the next. It may be a case, a part of one, or neither. */
final class DocumentSection {
    /** The level of a title that is not a Markdown heading. */
    static final int UNDER_ANY_HEADING = 7;

    /**
     * A line, and the field under whose label it stands.
     *
     * @param field null under no label
     * @param beside whether it is a result written beside a step, as against one in a list of results
     */
    record Entry(@Nullable CaseField field, Line line, boolean beside) {}

    final @Nullable DocumentSection parent;
    final int level;
    final int line;
    final List<Entry> entries = new ArrayList<>();

    /** The lines that hold only a label, by the field that each opens. */
    final List<Entry> labels = new ArrayList<>();

    private final Set<CaseField> fields = EnumSet.noneOf(CaseField.class);

    String id = "";
    String title;

    /** Whether its title calls it a case: "Scenario: Log in", "TC-1". */
    boolean named;

    DocumentSection(@Nullable DocumentSection parent, int level, int line, String title) {
        this.parent = parent;
        this.level = level;
        this.line = line;
        this.title = title;
    }

    void add(Entry entry) {
        entries.add(entry);
        if (entry.field() != null && !entry.beside()) {
            fields.add(entry.field());
        }
    }

    boolean has(CaseField field) {
        return fields.contains(field);
    }

    List<Line> under(@Nullable CaseField field) {
        return entries.stream()
                .filter(entry -> entry.field() == field)
                .map(Entry::line)
                .toList();
    }

    /** The outermost first. */
    List<DocumentSection> ancestors() {
        List<DocumentSection> ancestors = new ArrayList<>();
        for (DocumentSection above = parent; above != null; above = above.parent) {
            ancestors.add(0, above);
        }
        return ancestors;
    }
}
