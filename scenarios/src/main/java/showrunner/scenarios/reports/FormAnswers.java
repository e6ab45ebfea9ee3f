package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import showrunner.language.words.WordList;
import showrunner.scenarios.reports.Line.Mark;

/** Drops the answers to a form's questions, such as the "Yes" under "Does it also reproduce on the beta?". Thread-safe. */
final class FormAnswers {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS;

    private final SentenceRoles roles;
    private final Pattern closedQuestion;
    private final Pattern bareAnswer;
    private final Pattern opening;

    FormAnswers(WordList lists, SentenceRoles roles) {
        String answer = "(?:" + String.join("|", lists.list("answer")) + ")";
        this.roles = roles;
        this.closedQuestion = Pattern.compile("(?:" + String.join("|", lists.list("asking")) + ") ", FLAGS);
        this.bareAnswer = Pattern.compile("\\W*+" + answer + "\\W*+", FLAGS);
        this.opening = Pattern.compile("^" + answer + "(?:[,.!:]| [-–]) ++", FLAGS);
    }

    List<Line> removedFrom(Part part) {
        List<Line> lines = part.lines();
        if (closedQuestion.matcher(part.label()).lookingAt() && part.section() == Section.STEPS) {
            // "Can you reproduce it?" may still be answered with steps.
            lines = lines.stream()
                    .map(line -> line.saying(opening.matcher(line.text()).replaceFirst("")))
                    .dropWhile(line -> !opensSteps(line))
                    .toList();
        }
        List<Line> kept = new ArrayList<>();
        boolean asked = part.section() == Section.STEPS || part.label().endsWith("?");
        for (Line line : lines) {
            String text = InlineMarkup.unemphasised(line.text());
            int end = text.indexOf('?') + 1;
            // In a numbered list, "Are you sure? Yes" and "Yes" tell what to tap in a dialog.
            boolean numbered = line.mark() == Mark.NUMBER;
            boolean question = end > 0
                    && closedQuestion.matcher(text).lookingAt()
                    && (!numbered || roles.cues(text).contains("form"));
            if (question && end < text.length() && isAnswer(text.substring(end).strip())) {
                asked = false;
            } else if (!(asked && !numbered && bareAnswer.matcher(text).matches())) {
                kept.add(line);
                asked = question && end == text.length();
            }
        }
        return kept;
    }

    private boolean isAnswer(String text) {
        return bareAnswer.matcher(text).matches() || (opening.matcher(text).lookingAt() && !tellsDeed(text));
    }

    private boolean opensSteps(Line line) {
        return !bareAnswer.matcher(line.text()).matches() && (line.mark() == Mark.NUMBER || tellsDeed(line.text()));
    }

    private boolean tellsDeed(String text) {
        return Sentences.of(text).stream()
                .map(roles::of)
                .anyMatch(sentence -> sentence.acts() && (sentence.isConcrete() || sentence.navigates()));
    }
}
