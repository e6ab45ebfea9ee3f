package showrunner.trackers.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.trackers.Issue;

/** What a tracker's states, resolutions, types and labels say about an issue. */
record IssueStanding(Issue.Kind kind, Issue.State state, Issue.CloseReason reason) {
    /** The tag in "[Feature request] Dark theme" or "RFE: dark theme". */
    private static final Pattern TITLE_TAG = Pattern.compile("^\\W{0,4}([\\p{L} ]{2,20}?) ?(?:[\\]):]| - )");

    private static final Pattern FEATURE_TEMPLATE = Pattern.compile(
            "(?i)is your feature request related to|describe the (?:solution|feature) you(?:'d| would) like");

    static IssueStanding of(Fields fields, String title, String body, FieldNames words) {
        List<String> labels = fields.list(Field.LABELS);
        Issue.CloseReason stated = reason(List.of(fields.text(Field.REASON), fields.text(Field.STATE)), words);
        Issue.Kind kind = kind(fields, labels, title, body, words);
        if (!closed(fields, stated, words)) {
            return new IssueStanding(kind, Issue.State.OPEN, Issue.CloseReason.NONE);
        }
        // GitHub calls every issue "completed" that was closed before it had reasons, so a label knows better.
        Issue.CloseReason labelled = reason(labels, words);
        boolean vague = stated == Issue.CloseReason.NONE || stated == Issue.CloseReason.COMPLETED;
        return new IssueStanding(
                kind, Issue.State.CLOSED, vague && labelled != Issue.CloseReason.NONE ? labelled : stated);
    }

    private static boolean closed(Fields fields, Issue.CloseReason stated, FieldNames words) {
        String state = fields.text(Field.STATE);
        return stated != Issue.CloseReason.NONE
                || words.means(Term.CLOSED, state)
                || words.means(Term.CLOSED, fields.text(Field.STATE_CATEGORY))
                || words.means(
                        Term.CLOSED,
                        fields.first(Field.STATE).at("/statusCategory/key").asText())
                || fields.named("closed").asBoolean(false)
                || !fields.named("isopen").asBoolean(true);
    }

    private static Issue.CloseReason reason(List<String> wordings, FieldNames words) {
        for (Term term : List.of(Term.DUPLICATE, Term.NOT_PLANNED, Term.COMPLETED)) {
            if (wordings.stream().anyMatch(wording -> words.labelMeans(term, wording))) {
                return Issue.CloseReason.valueOf(term.name());
            }
        }
        return Issue.CloseReason.NONE;
    }

    /** What a triager said counts before what the reporter wrote, and "bug" before "feature". */
    private static Issue.Kind kind(Fields fields, List<String> labels, String title, String body, FieldNames words) {
        List<String> marks = new ArrayList<>(labels);
        marks.add(fields.text(Field.TYPE));
        if (marks.stream().anyMatch(mark -> words.labelMeans(Term.BUG, mark))) {
            return Issue.Kind.REPORT;
        }
        marks.add(fields.text(Field.SEVERITY));
        Matcher tag = TITLE_TAG.matcher(title);
        if (tag.find()) {
            marks.add(tag.group(1));
        }
        boolean wish = marks.stream().anyMatch(mark -> words.labelMeans(Term.FEATURE, mark))
                || title.toLowerCase(Locale.ROOT).contains("feature request")
                || FEATURE_TEMPLATE.matcher(body).find();
        return wish ? Issue.Kind.FEATURE_REQUEST : Issue.Kind.REPORT;
    }
}
