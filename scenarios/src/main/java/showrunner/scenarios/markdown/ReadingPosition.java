package showrunner.scenarios.markdown;

import org.jspecify.annotations.Nullable;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.markdown.LineLabels.Label;
import showrunner.scenarios.reports.Line;

/** Where the reading of a document stands: in which section, under which label, and after which step. */
final class ReadingPosition {
    DocumentSection section = new DocumentSection(null, 0, 1, "");

    /** The label that the next line stands under, and the line that has it. */
    @Nullable
    Label label;

    @Nullable
    Line labelLine;

    /** The latest item of the section's steps that is not nested in another. */
    @Nullable
    Line step;

    boolean holdsSteps() {
        return field() == null || field() == CaseField.STEPS;
    }

    @Nullable
    CaseField field() {
        return label == null ? null : label.field();
    }
}
