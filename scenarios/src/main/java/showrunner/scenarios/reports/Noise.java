package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.language.words.WordList;
import showrunner.scenarios.reports.Line.Mark;

/** Drops what tells no story: logs, checklists, device details, addresses and what a form left behind. Thread-safe. */
final class Noise {
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S++");
    /** A mark of a later edit, or a line of nothing but emoji codes. */
    private static final Pattern ORNAMENT =
            Pattern.compile("^(?:(?:EDIT|UPDATE)(?::| (?=\\p{Ll}{2,20}ing))|(?::\\w++: ?){1,9}$)");

    private static final int LONGEST_DETAIL = 200;
    private static final int LONGEST_VALUE = 200;

    private final Pattern log;
    private final Pattern detail;
    private final Pattern placeholder;
    private final Pattern prompt;
    private final SentenceRoles roles;
    private final FormAnswers answers;

    Noise(SentenceRoles roles) {
        WordList lists = new WordList(Noise.class, "noise.txt");
        log = Pattern.compile(String.join("|", lists.list("log")));
        detail = Pattern.compile(String.join("|", lists.list("detail")));
        placeholder = Pattern.compile("\\W*+(?:" + String.join("|", lists.list("placeholder")) + ")\\W*+");
        prompt = Pattern.compile(String.join("|", lists.list("prompt")));
        this.roles = roles;
        answers = new FormAnswers(lists, roles);
    }

    Part removedFrom(Part part, ReportTemplate template) {
        boolean steps = part.section() == Section.STEPS;
        // Steps that are nothing but a block of code were only put there by a form.
        boolean allCode = (steps || part.section().isResult())
                && part.lines().stream().allMatch(line -> line.mark() == Mark.CODE);
        List<Line> kept = new ArrayList<>();
        int placeholders = 0;
        for (Line line : answers.removedFrom(part)) {
            String text = withoutPrompts(template.removedFrom(
                    ORNAMENT.matcher(line.text()).replaceFirst("").strip()));
            String lower = InlineMarkup.unemphasised(text).toLowerCase(Locale.ROOT);
            if (text.isEmpty() || placeholder.matcher(lower).matches()) {
                placeholders++;
            } else if (line.mark() == Mark.CODE && !allCode) {
                giveAsValue(lower, line, kept);
            } else if ((steps || line.mark() != Mark.CHECKBOX)
                    && !isLog(lower)
                    && ((part.section().isResult() && kept.isEmpty()) || !isDetail(line, text, lower))) {
                kept.addAll(Sentences.items(line.saying(text)));
            }
        }
        boolean untouched = steps
                && placeholders >= 3
                && kept.size() == 1
                && !roles.of(kept.get(0).text()).acts();
        return new Part(part.section(), part.label(), untouched ? List.of() : kept);
    }

    /** "Type this:" and a short block of code are one step. */
    private void giveAsValue(String lower, Line code, List<Line> kept) {
        Line last = kept.isEmpty() ? null : kept.get(kept.size() - 1);
        if (last != null
                && last.isItem()
                && last.text().endsWith(":")
                && lower.length() < LONGEST_VALUE
                && !log.matcher(lower).lookingAt()) {
            kept.set(kept.size() - 1, last.saying(last.text() + " `" + code.text() + "`"));
        }
    }

    private boolean isLog(String lower) {
        return log.matcher(lower).lookingAt() || ADDRESS.matcher(lower).matches();
    }

    private boolean isDetail(Line line, String text, String lower) {
        if (lower.length() > LONGEST_DETAIL
                || lower.chars().noneMatch(mark -> mark == ':' || mark == '=' || Character.isDigit(mark))
                || !detail.matcher(lower.replace("*", "").replace("__", "")).matches()) {
            return false;
        }
        Sentence sentence = roles.of(text);
        boolean labelled = text.contains(":") || text.contains("=");
        return !(sentence.instructs() && (line.isItem() || !labelled) && !lower.startsWith("build"))
                && (labelled || sentence.role() == Sentence.Role.FRAGMENT);
    }

    private String withoutPrompts(String text) {
        if (!prompt.matcher(InlineMarkup.unemphasised(text).toLowerCase(Locale.ROOT))
                .lookingAt()) {
            return text;
        }
        return Sentences.of(text).stream()
                .filter(sentence ->
                        !prompt.matcher(sentence.toLowerCase(Locale.ROOT)).lookingAt())
                .collect(Collectors.joining(" "));
    }
}
