package showrunner.scenarios.markdown;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.reports.InlineMarkup;
import showrunner.scenarios.reports.Line;

/** Finds the label that a line starts with, such as "Expected result:", or the id, such as "TC-1". */
final class LineLabels {
    /**
     * @param rest what follows it on its line
     * @param marked whether it is bold or a heading
     */
    record Label(CaseField field, String name, String rest, boolean marked) {}

    /** A line that calls itself a case. */
    record CaseTitle(String id, String title) {}

    /** Anything that looks like a label or a Gherkin keyword. */
    static final Pattern ANY =
            Pattern.compile("(?i)[*_]{0,3}+(?:[\\p{L} -]{2,30}+[*_]{0,3}+[:：]|(?:given|when|then) )");

    private static final Pattern LABELLED = Pattern.compile(
            "[^\\p{L}\\p{N}*_\"“`]{0,4}+([*_]{0,3}+)([^:：*_\"“`]{1,60}?)(?:[*_]{0,3}+ ?[:：](?!//)(?:[*_]{1,3}+(?![^ ])|\\*\\*)?|\\*\\*(?: [-–])?| (?:[-–=]|[-=]>)(?= )) *+(.*+)");
    private static final Pattern SCENARIO = Pattern.compile(
            "(?i)\\W*+(?:(?:test )?scenario(?: outline)?|test ?case|test|case(?= #?\\d))(?: ?#?\\d{1,4}| [a-z])? ?(?:[:–—-]|(?<=\\d)[.)]|(?<=\\d)$) *+(.*+)");
    private static final Pattern CODE = Pattern.compile(
            "[^\\p{L}\\p{N}]*+(?i:test ?case(?: id)?:? ++)?\\[?((?:TC|ТК)[ #]?\\d++|\\p{Lu}{1,12}+(?:[-_]\\p{L}{1,20}+){0,4}+[-_]?\\d++(?:[-_.]\\d++)*+[a-z]?)(?![\\p{L}\\d])]?( ?[:.|–—-])? *+(.*+)");

    private final CaseVocabulary vocabulary;

    LineLabels(CaseVocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** A bold label that no list knows is bookkeeping. */
    Optional<Label> of(Line line) {
        if (line.mark() == Line.Mark.CODE) {
            return Optional.empty();
        }
        Matcher found = LABELLED.matcher(line.text());
        if (!found.matches()) {
            boolean alone = (!line.isItem() || line.level() > 0) && !line.text().endsWith(".");
            return field(line.text())
                    .filter(field -> alone && !line.text().contains("\""))
                    .map(field -> new Label(field, line.text(), "", line.level() > 0));
        }
        boolean bold = !found.group(1).isEmpty();
        String rest = found.group(3).strip();
        boolean unknown = bold
                && line.level() == 0
                && line.mark() != Line.Mark.NUMBER
                && (!rest.isEmpty() || line.isItem())
                && line.text().substring(0, found.start(3)).contains(":")
                && !found.group(2).matches("(?i)given|when|then|and|but");
        return field(found.group(2))
                .or(() -> unknown ? Optional.of(CaseField.REMARK) : Optional.empty())
                .map(field -> new Label(field, found.group(2), rest, bold || line.level() > 0));
    }

    /** Given, When and Then name columns, but in a text they start sentences. */
    Optional<CaseField> field(String name) {
        return vocabulary
                .field(name)
                .filter(field -> field != CaseField.NUMBER && !name.matches("(?i)\\W*+(?:given|when|then)\\W*+"));
    }

    /** A code counts as an id where "UTF-8" or "MP3" would not: it starts with TC, has zeros, or a colon follows. */
    static Optional<CaseTitle> title(Line line) {
        String text = InlineMarkup.unemphasised(line.text()).replace("**", "");
        Matcher code = CODE.matcher(text);
        if (code.matches() && (code.group(2) != null || code.group(1).matches("(?:TC|ТК).*|.*\\D0\\d++"))) {
            return Optional.of(new CaseTitle(code.group(1), code.group(3)));
        }
        Matcher scenario = SCENARIO.matcher(text);
        if (!scenario.matches()) {
            return Optional.empty();
        }
        boolean bare = scenario.group(1).isEmpty();
        return bare && text.chars().noneMatch(Character::isDigit)
                ? Optional.empty()
                : Optional.of(new CaseTitle("", bare ? text : scenario.group(1)));
    }
}
