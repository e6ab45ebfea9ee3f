package showrunner.scenarios.markdown;

import static showrunner.scenarios.markdown.DocumentSection.UNDER_ANY_HEADING;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.markdown.LineLabels.CaseTitle;
import showrunner.scenarios.markdown.LineLabels.Label;
import showrunner.scenarios.reports.InlineMarkup;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.ScriptWording;

/** Tells the lines that start a section from labels, steps and prose. */
final class SectionTitles {
    /** @param named whether it calls its section a case */
    record Title(String id, String text, boolean named) {}

    private static final Pattern STEP_HEADING = Pattern.compile("(?i)\\W*+step ?#?\\d");
    private static final int LONGEST_TITLE = 120;

    private final MarkdownLines document;
    private final LineLabels labels;
    private final ScriptWording wording;
    private final ReadingPosition position;

    SectionTitles(MarkdownLines document, LineLabels labels, ScriptWording wording, ReadingPosition position) {
        this.document = document;
        this.labels = labels;
        this.wording = wording;
        this.position = position;
    }

    /** @param next the lines that follow it, up to two */
    Optional<Title> of(Line line, List<Line> next, boolean first) {
        Optional<Label> found = labels.of(line).filter(any -> !isScreenName(any, line, next, first));
        boolean namesField = found.filter(any -> any.field() == CaseField.ID
                        || (any.field() == CaseField.TITLE && (any.rest().isEmpty() || isUntitledCase())))
                .isPresent();
        boolean stands = line.level() > 0 || !line.isItem() || opensFields(line, next);
        Optional<CaseTitle> named = stands && !namesField ? LineLabels.title(line) : Optional.empty();
        if (named.isPresent() && (line.level() > 0 || line.apart() || position.step == null || line.indent() == 0)) {
            return Optional.of(new Title(named.get().id(), named.get().title(), true));
        }
        if (found.isPresent() || isStepHeading(line) || !(line.level() > 0 || isPlainTitle(line, next, first))) {
            return Optional.empty();
        }
        return Optional.of(new Title("", InlineMarkup.unemphasised(line.text()), false));
    }

    private boolean isUntitledCase() {
        return !position.section.id.isEmpty() && position.step == null;
    }

    /** "## Notes" over "Tap New" is a part of the story, and so is any first heading. */
    private boolean isScreenName(Label found, Line line, List<Line> next, boolean first) {
        boolean weak = found.field() == CaseField.REMARK
                || found.field() == CaseField.RECORD
                || found.field() == CaseField.TAGS
                || found.field() == CaseField.DATA
                || found.field() == CaseField.TITLE;
        if (line.level() == 0 || !weak) {
            return false;
        }
        if (line.level() == 1 && found.field() != CaseField.TITLE) {
            return !position.section.named;
        }
        boolean overSteps = !next.isEmpty()
                && ((next.get(0).isItem()
                                && found.field() != CaseField.RECORD
                                && !position.section.has(CaseField.STEPS)
                                && wording.actsOnScreen(next.get(0).text()))
                        || next.get(0).level() > line.level()
                        || (found.field() == CaseField.TITLE
                                && !document.table(next.get(0)).isEmpty()));
        return overSteps || (first && found.rest().isEmpty());
    }

    boolean isStepHeading(Line line) {
        boolean underSteps = position.field() == CaseField.STEPS
                && position.labelLine != null
                && line.level() > position.labelLine.level();
        return line.level() > 0
                && line.mark() == Mark.NUMBER
                && ((underSteps && position.labelLine != null && position.labelLine.level() > 0)
                        || STEP_HEADING.matcher(document.source(line.number())).lookingAt());
    }

    /** A short line that stands alone above a list, above a field or, at the very top, above more text. */
    private boolean isPlainTitle(Line line, List<Line> next, boolean first) {
        if (opensFields(line, next)) {
            return true;
        }
        String text = InlineMarkup.unemphasised(line.text());
        if (next.isEmpty()
                || line.isItem()
                || !line.apart()
                || text.length() > LONGEST_TITLE
                || text.endsWith(".")
                || LineLabels.ANY.matcher(text).lookingAt()) {
            return false;
        }
        Line below = next.get(0);
        boolean overField = labels.of(below)
                .filter(found -> found.field() == CaseField.STEPS || found.field() == CaseField.PRECONDITIONS)
                .isPresent();
        if (first) {
            boolean spacedOut = next.size() > 1 && next.get(1).apart();
            return below.isItem() || overField || (below.apart() && (!spacedOut || !wording.instructs(text)));
        }
        boolean awaited = position.label != null
                && position.label.rest().isEmpty()
                && !position.section.has(position.label.field());
        return !awaited
                && !text.endsWith(":")
                && (position.step != null
                        || position.section.level == UNDER_ANY_HEADING
                        || text.length() < line.text().length())
                && (below.ordinal() == 1 || (overField && position.step != null));
    }

    /** An item of a list of cases, with the case's fields nested in it. */
    private boolean opensFields(Line line, List<Line> next) {
        return line.isItem()
                && line.level() == 0
                && labels.of(line).isEmpty()
                && next.stream()
                        .takeWhile(below -> below.indent() > line.indent())
                        .flatMap(below -> labels.of(below).stream())
                        .anyMatch(found -> found.field() == CaseField.PRECONDITIONS
                                || (found.field() == CaseField.STEPS
                                        && !found.name().matches("(?i)action")));
    }
}
