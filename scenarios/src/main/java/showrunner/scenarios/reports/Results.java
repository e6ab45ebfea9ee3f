package showrunner.scenarios.reports;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what should have happened and what did, under their headings or in prose. */
final class Results {
    private static final Set<Section> PROSE = EnumSet.of(Section.DESCRIPTION, Section.OTHER, Section.NOTES);
    private static final Pattern TURN =
            Pattern.compile("(?i)[,;]? (?:but|however|whereas|yet)\\b,? |, instead,? (?!of)");
    private static final Pattern ADDRESS = Pattern.compile("\\W*+https?://\\S++");
    private static final Pattern REFERENCE = Pattern.compile("#\\d|://");
    private static final int MOST_UNDER_HEADING = 6;
    private static final int MOST_FROM_PROSE = 2;
    private static final int LONGEST = 500;

    private final Headings headings;
    private final SentenceRoles roles;

    Results(Headings headings, SentenceRoles roles) {
        this.headings = headings;
        this.roles = roles;
    }

    /** Under either heading people also write the other result, and remarks that are neither. */
    void read(Part part, ReportCase into) {
        int taken = 0;
        for (Line line : part.lines()) {
            for (Labelled stretch : Labelled.in(line.text(), headings)) {
                Section section = Objects.requireNonNullElse(stretch.section(), part.section());
                for (String text : sentences(stretch.text())) {
                    boolean first = taken == 0 || stretch.section() != null;
                    boolean room = taken < MOST_UNDER_HEADING
                            || (taken < 2 * MOST_UNDER_HEADING
                                    && roles.cues(text).contains("expectation"));
                    if (room && take(roles.of(text), section, first, line, into)) {
                        taken++;
                    }
                }
            }
        }
    }

    private boolean take(Sentence sentence, Section section, boolean first, Line line, ReportCase into) {
        boolean expects = sentence.expects();
        if ((sentence.isChatter() && !(expects && first)) || (sentence.text().endsWith(":") && !first)) {
            return false;
        }
        if (section == Section.ACTUAL) {
            return expects && !first && !sentence.has("mixed")
                    ? into.expected.add(sentence.text())
                    : (first || !sentence.has("fine")) && into.actual.add(sentence.text());
        }
        if (expects || (sentence.has("obligation") && !sentence.has("remark"))) {
            return expect(sentence.text(), into);
        }
        if (sentence.has("contrast") && !first) {
            return into.actual.add(sentence.text());
        }
        boolean remark = sentence.has("remark")
                || sentence.has("wish")
                || sentence.has("failure")
                || line.apart()
                || !sentence.text().endsWith(".")
                || into.expected.size() > 1;
        return (first || (line.isItem() && !sentence.instructs()) || !remark) && into.expected.add(sentence.text());
    }

    /** "It should open, but it crashes" holds both results. */
    private boolean expect(String text, ReportCase into) {
        Matcher turn = TURN.matcher(Sentences.masked(text));
        if (turn.find()) {
            String before = text.substring(0, turn.start());
            String after = text.substring(turn.end());
            boolean expectsBefore = roles.cues(before).contains("expectation");
            Sentence other = roles.of(expectsBefore ? after : before);
            if (!other.has("expectation")
                    && other.role() == Sentence.Role.STATEMENT
                    && !after.startsWith("not ")
                    && !after.startsWith("only ")) {
                into.actual.add(other.text());
                return into.expected.add(expectsBefore ? before : after);
            }
        }
        return into.expected.add(text);
    }

    /** The results that a report's prose tells, for the cases that have none of their own. */
    ReportCase inProse(List<Part> parts) {
        ReportCase found = new ReportCase();
        for (Part part : parts) {
            for (Line line : PROSE.contains(part.section()) ? part.lines() : List.<Line>of()) {
                for (Labelled stretch : Labelled.in(line.text(), headings)) {
                    if (stretch.section() != null) {
                        (stretch.section() == Section.EXPECTED ? found.expected : found.actual).add(stretch.text());
                    } else {
                        sentences(stretch.text()).forEach(text -> notice(text, part.section(), found));
                    }
                }
            }
        }
        return found;
    }

    private void notice(String text, Section section, ReportCase found) {
        Set<String> cues = roles.cues(text);
        if (cues.contains("chatter") || cues.contains("wish") || text.endsWith("?") || text.endsWith(":")) {
            return;
        }
        if (cues.contains("expectation") && !cues.contains("musing") && !cues.contains("mixed")) {
            if (found.expected.size() < MOST_FROM_PROSE) {
                expect(text, found);
            }
        } else if (cues.contains("failure")
                && !cues.contains("fine")
                && !cues.contains("upkeep")
                && !cues.contains("unreal")
                && !REFERENCE.matcher(text).find()
                && section != Section.NOTES
                && found.actual.size() < MOST_FROM_PROSE) {
            found.actual.add(text);
        }
    }

    private static List<String> sentences(String text) {
        return Sentences.of(text).stream()
                .filter(sentence -> sentence.length() <= LONGEST
                        && !ADDRESS.matcher(sentence).matches())
                .toList();
    }
}
