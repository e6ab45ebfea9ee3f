package showrunner.scenarios.cases;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.ScriptWording;

/** Adds Given, When and Then lines to a case, as its preconditions, steps and expectations. */
public final class GherkinSteps {
    public enum Keyword {
        GIVEN,
        WHEN,
        THEN
    }

    private static final Pattern LINE =
            Pattern.compile("(?i)[*_]{0,2}+(Given|When|Then|And|But):?[*_]{0,2}+:? ++(.++)");

    /** Under Then, these verbs look; they tick no box and confirm no dialog. */
    private static final Pattern CHECK = Pattern.compile(
            "(?i)(?:I |(?:the )?user )?(?:checks?|ensures?|makes? sure|validates?|gets?|lands?|receives?)\\b(?!.*\\b(?:check ?)?box$).*");

    private final WrittenCase written;
    private final ScriptWording wording;
    private Keyword keyword = Keyword.WHEN;

    public GherkinSteps(WrittenCase written, ScriptWording wording) {
        this.written = written;
        this.wording = wording;
    }

    /** Whether most lines of a list or a cell start with an English keyword, and one is a Then. */
    public static boolean areWrittenIn(List<Line> lines) {
        List<String> keywords = lines.stream()
                .map(line -> LINE.matcher(line.text()))
                .filter(Matcher::matches)
                .map(found -> found.group(1).toLowerCase(Locale.ROOT))
                .toList();
        return (keywords.contains("when") || keywords.contains("given"))
                && keywords.contains("then")
                && 2 * keywords.size() > lines.size();
    }

    /** A line of a background, in which "And" means "Given". */
    public static Line given(Line line) {
        return line.saying(line.text().replaceFirst("^And ", "Given "));
    }

    /** @return false if the line starts with no English keyword */
    public boolean add(Line line) {
        Matcher found = LINE.matcher(line.text());
        if (!found.matches()) {
            return false;
        }
        String word = found.group(1).toUpperCase(Locale.ROOT);
        keyword = word.equals("AND") || word.equals("BUT") ? keyword : Keyword.valueOf(word);
        add(keyword, line.saying(found.group(2)));
        return true;
    }

    /** What is done on the screen is a step, under whichever keyword. */
    public void add(Keyword under, Line line) {
        boolean checks = under == Keyword.THEN && CHECK.matcher(line.text()).matches();
        if (under == Keyword.WHEN || (!checks && wording.actsOnScreen(line.text()))) {
            written.step(line);
        } else if (under == Keyword.THEN) {
            written.check(line);
        } else if (written.steps.isEmpty() || wording.states(line.text())) {
            written.precondition(line);
        } else {
            written.step(line);
        }
    }
}
