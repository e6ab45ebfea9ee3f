package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.language.words.Cues;
import showrunner.scenarios.Step;
import showrunner.scenarios.reports.Sentence.Role;

/** Reads a report's steps into cases, and sets apart the states and results that people write among them. */
final class StepLists {
    private static final Pattern OR = Pattern.compile("(?i)\\W*+(?:or|alternatively|alternative)\\W*+");
    private static final Pattern OR_ELSE = Pattern.compile("(?i)\\W*+(?:or|alternatively)\\b[,:]? .++");
    private static final Pattern LEAD_IN =
            Pattern.compile("(?i)^(?:to (?:reproduce|replicate|repro)(?: (?:it|this|the \\w+|this \\w+))?[,:]? )");
    private static final int MOST_CASES = 10;
    private static final int MOST_STEPS = 100;

    private final Headings headings;
    private final SentenceRoles roles;
    private final List<ReportCase> cases = new ArrayList<>();
    private ReportCase current = new ReportCase();
    private @Nullable Line lastNumbered;
    private int listIndent;
    private boolean alternative;

    StepLists(Headings headings, SentenceRoles roles) {
        this.headings = headings;
        this.roles = roles;
        cases.add(current);
    }

    List<ReportCase> cases() {
        return cases;
    }

    /** The case that a result read now belongs to. */
    ReportCase current() {
        return current;
    }

    void read(Part part) {
        boolean concluded = !current.expected.isEmpty() && !current.actual.isEmpty();
        if ((concluded || !part.label().isEmpty())
                && !part.lines().isEmpty()
                && !goesOn(part.lines().get(0))
                && !roles.cues(part.label()).contains("sequel")) {
            startCase(new ReportCase());
        }
        boolean listed = part.lines().stream().filter(Line::isItem).count() > 1;
        for (Line line : part.lines()) {
            if (OR.matcher(line.text()).matches()) {
                alternative = true;
                continue;
            }
            turnAt(line);
            for (Labelled stretch : Labelled.in(line.text(), headings)) {
                if (stretch.section() != null) {
                    (stretch.section() == Section.EXPECTED ? current.expected : current.actual).add(stretch.text());
                } else if (!isSecondChoice(line, stretch.text())) {
                    List<String> sentences =
                            Sentences.of(LEAD_IN.matcher(stretch.text()).replaceFirst(""));
                    for (int at = 0; at < sentences.size(); at++) {
                        boolean leads = at == 0 && (line.isItem() || !listed);
                        take(roles.of(sentences.get(at)), line, leads, listed && !line.isItem() && line.indent() == 0);
                    }
                }
            }
        }
    }

    private boolean goesOn(Line line) {
        return lastNumbered != null && line.ordinal() > lastNumbered.ordinal();
    }

    /** Numbers that start again open another case; after "or", numbers that go back open a branch. */
    private void turnAt(Line line) {
        if (line.mark() == Line.Mark.NUMBER && (lastNumbered == null || line.indent() <= listIndent + 1)) {
            int before = lastNumbered == null ? -1 : lastNumbered.ordinal();
            if (line.ordinal() <= 1
                    && line.ordinal() < before
                    && (line.apart()
                            || line.number()
                                    > Objects.requireNonNull(lastNumbered).number() + 1
                            || before > 2)) {
                startCase(new ReportCase());
            } else if (alternative && line.ordinal() <= before) {
                current.seen.clear();
                startCase(current.branch(line.ordinal()));
            }
            lastNumbered = line;
            listIndent = line.indent();
        } else if (alternative && line.isItem()) {
            startCase(new ReportCase());
        }
        alternative = false;
    }

    private void startCase(ReportCase next) {
        if (!current.steps.isEmpty()) {
            current = next;
            lastNumbered = null;
            if (cases.size() < MOST_CASES) {
                cases.add(next);
            }
        }
    }

    /** "Or swipe it away" is no step of its own. */
    private boolean isSecondChoice(Line line, String text) {
        return line.isItem()
                && !current.steps.isEmpty()
                && OR_ELSE.matcher(text).matches();
    }

    /**
     * @param leads whether it opens an item, where a few words with no verb are a step too
     * @param beside whether it is prose beside a list
     */
    private void take(Sentence sentence, Line line, boolean leads, boolean beside) {
        boolean introduces = sentence.text().endsWith(":") && !(sentence.instructs() && sentence.isConcrete());
        boolean chatter = sentence.isChatter()
                && !(sentence.instructs()
                        && !beside
                        && (sentence.navigates() || (line.isItem() && sentence.isConcrete())));
        if (introduces || chatter) {
            return;
        }
        boolean isState = sentence.has("state")
                && !sentence.has("event")
                && !sentence.isConcrete()
                && (line.isItem() || sentence.role() != Role.STATEMENT);
        boolean describes = leads
                && line.isItem()
                && sentence.role() == Role.STATEMENT
                && !sentence.has("failure")
                && !sentence.expects();
        if ((current.steps.isEmpty() && (isState || describes)) || (isState && !leads)) {
            current.preconditions.add(sentence.text());
            return;
        }
        boolean done = switch (sentence.role()) {
            case INSTRUCTION ->
                beside
                        ? !sentence.has("unreal") && (sentence.navigates() || (sentence.isConcrete() && !line.apart()))
                        : leads || sentence.isConcrete();
            case NARRATIVE, EVENT ->
                (leads && line.isItem()) || (!beside && (sentence.isConcrete() || sentence.role() == Role.EVENT));
            case CONDITIONAL ->
                !beside
                        && sentence.isConcrete()
                        && !sentence.expects()
                        && (line.isItem()
                                ? leads
                                : current.steps.isEmpty() || (!current.tellsFailure() && !sentence.has("subject")));
            case FRAGMENT ->
                leads
                        && current.actual.isEmpty()
                        && (line.isItem() || Cues.words(sentence.text()).size() <= 4)
                        && !sentence.has("expectation");
            case OBSERVATION, STATEMENT -> false;
        };
        if (done) {
            List<Step> again = Repeats.askedBy(sentence.text(), current.steps, current.ordinals);
            (again.isEmpty() ? sentence.deeds().stream() : again.stream().map(Step::text))
                    .limit(Math.max(0, MOST_STEPS - current.steps.size()))
                    .forEach(deed -> current.add(deed, line, again.isEmpty() ? ordinal(line) : -1));
        } else if (isState && leads && line.isItem() && sentence.role() == Role.OBSERVATION) {
            current.add(sentence.text(), line, ordinal(line));
            return;
        }
        String result = done || sentence.role() != Role.FRAGMENT ? sentence.result() : sentence.text();
        if (!result.isEmpty()
                && !(isState && !done)
                && !result.contains("://")
                && !(beside && (current.steps.isEmpty() || sentence.has("unreal")))) {
            keep(result, beside, sentence.role() == Role.FRAGMENT);
        }
    }

    /** A line with no number belongs to the numbered item above it. */
    private int ordinal(Line line) {
        return lastNumbered == null ? line.ordinal() : lastNumbered.ordinal();
    }

    private void keep(String result, boolean beside, boolean fragment) {
        Set<String> cues = roles.cues(result);
        if (cues.contains("check")
                || (cues.contains("expectation") && !cues.contains("musing") && !cues.contains("mixed"))) {
            current.expected.add(result);
        } else if (cues.contains("failure") && !cues.contains("fine") && !(beside && current.tellsFailure())) {
            current.actual.add(result);
        } else if (!fragment
                && !cues.contains("fine")
                && (!beside || current.seen.isEmpty())
                && Cues.words(result).size() > 1) {
            current.seen.add(result);
        }
    }
}
