package showrunner.scenarios.markdown;

import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.markdown.DocumentSection.Entry;
import showrunner.scenarios.markdown.LineLabels.Label;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.ScriptWording;

/** Tells where a field of a test case starts and where it ends. */
final class FieldBounds {
    private final ScriptWording wording;
    private final ReadingPosition position;

    FieldBounds(ScriptWording wording, ReadingPosition position) {
        this.wording = wording;
        this.position = position;
    }

    /** Among steps, "Name: Ann" is something to type. */
    boolean opens(Label found, Line line) {
        CaseField field = found.field();
        if (line.level() > 0 || field.isResult() || field == CaseField.STEPS || field == CaseField.EXAMPLES) {
            return true;
        }
        boolean inList = (position.field() == CaseField.DATA
                        || position.field() == CaseField.PRECONDITIONS
                        || position.field() == CaseField.EXPECTED)
                && position.labelLine != null
                && line.isItem()
                && (!position.labelLine.isItem() || line.indent() > position.labelLine.indent())
                && position.label != null
                && position.label.rest().isEmpty();
        if (inList
                && !found.rest().isEmpty()
                && (position.field() == CaseField.DATA || field != CaseField.PRECONDITIONS)) {
            return false;
        }
        if (field == CaseField.REMARK && line.isItem() && wording.actsOnScreen(found.rest())) {
            return false;
        }
        if (position.step == null
                || !position.holdsSteps()
                || field == CaseField.DATA
                || field == CaseField.PRECONDITIONS) {
            return found.marked() || !line.isItem() || line.mark() == Mark.BULLET;
        }
        boolean sibling =
                line.isItem() && line.mark() == position.step.mark() && line.indent() == position.step.indent();
        return !(line.isItem() && line.indent() > position.step.indent())
                && !(sibling && (!found.marked() || field == CaseField.RECORD || field == CaseField.REMARK))
                && (found.marked() || line.apart() || position.step.isItem());
    }

    /** Whether it labels the result of one step, as against a list of results. */
    boolean isBesideStep(Label found, Line line) {
        boolean inList = position.step != null
                && (line.indent() > position.step.indent() + 1
                        || (line.isItem() && line.indent() >= position.step.indent()));
        return found.field().isResult()
                && position.holdsSteps()
                && line.level() == 0
                && !found.rest().isEmpty()
                && (inList || found.name().equalsIgnoreCase("expect"));
    }

    /** Steps need no label of their own after preconditions, nor after a result that interrupted them. */
    boolean leavesField(Label open, Line line) {
        Entry last = position.section.entries.isEmpty()
                ? null
                : position.section.entries.get(position.section.entries.size() - 1);
        if (last == null || last.field() != open.field() || line.mark() == Mark.CODE) {
            return false;
        }
        Line before = last.line();
        boolean inline = !open.rest().isEmpty() && !before.text().endsWith(":");
        if (!line.isItem()) {
            return (inline
                            || (before.isItem()
                                    && open.field() == CaseField.PRECONDITIONS
                                    && wording.instructs(line.text())))
                    && (line.apart() || (inline && wording.actsOnScreen(line.text())));
        }
        if (before.isItem() && line.indent() > before.indent() + 1) {
            return false;
        }
        if (open.field().isResult()) {
            boolean goesOn = position.step != null
                    && line.ordinal() > 1
                    && line.ordinal() == position.step.ordinal() + 1
                    && (before.mark() != Mark.NUMBER || line.indent() < before.indent());
            return goesOn || (inline && !before.isItem() && wording.instructs(line.text()));
        }
        if (line.mark() == Mark.NUMBER) {
            boolean another = before.mark() != Mark.NUMBER || line.ordinal() < before.ordinal();
            return another
                    && (open.field() == CaseField.PRECONDITIONS
                            || inline
                            || !open.marked()
                            || wording.actsOnScreen(line.text()));
        }
        return (line.apart() || (inline && !before.isItem())) && wording.actsOnScreen(line.text());
    }
}
