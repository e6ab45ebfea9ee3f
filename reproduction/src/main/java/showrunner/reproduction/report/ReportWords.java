package showrunner.reproduction.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import showrunner.language.Words;
import showrunner.language.words.Terms;
import showrunner.reports.evidence.CrashTrace;

/** What a report gives away beside its steps: the words of its title, its trace and its prose. */
public final class ReportWords {
    private static final double IN_PROSE = 0.5;
    private static final int MOST_PROSE = 4000;
    private static final int MOST_FRAMES = 6;
    private static final int MOST_VALUES = 3;
    private static final Pattern ROTATION = Pattern.compile("(?i)rotat|orientation|landscape|RelaunchActivity");

    /** So many letters in a row are no accident, however they are spaced. */
    private static final int LONG_NAME = 7;

    private static final Pattern SCREEN = Pattern.compile("\\b([A-Z][A-Za-z]{2,40}?)(?:Activity|Fragment)\\b(?![.(])");

    private final StringBuilder names = new StringBuilder();
    private final Terms terms = new Terms();
    private final Map<String, Double> weights = new HashMap<>();
    private final Map<String, Double> scores = new HashMap<>();
    private final boolean rotation;
    private final List<String> values;

    public ReportWords(ParsedReport parsed) {
        String text = parsed.source().text();
        String prose = text.replaceAll("(?s)```.*?```|https?://\\S+|\\bat [\\w$.<>]++\\(", " ");
        prose = prose.substring(0, Math.min(prose.length(), MOST_PROSE));
        add(prose, IN_PROSE);
        name(parsed.scenario().name());
        SCREEN.matcher(text).results().limit(MOST_FRAMES).forEach(screen -> name(screen.group(1)));
        for (String frame :
                CrashTrace.ownFrames(text).stream().limit(MOST_FRAMES).toList()) {
            name(frame.replaceFirst("^(?:[a-z0-9_]+\\.)+", ""));
        }
        rotation = ROTATION.matcher(text).find();
        values = Words.quoted(prose).stream()
                .filter(quoted -> !quoted.contains(" "))
                .distinct()
                .limit(MOST_VALUES)
                .toList();
    }

    /** How much of a label the report has said, from 0 to 1. */
    public double about(String label) {
        return scores.computeIfAbsent(label, this::score);
    }

    /** Whether the report or its trace speaks of a turned screen. */
    public boolean rotation() {
        return rotation;
    }

    /** The single words that it quotes, which may have been typed. */
    public List<String> values() {
        return values;
    }

    private double score(String label) {
        String letters = Words.plain(label).replace(" ", "");
        if (letters.length() >= LONG_NAME && names.indexOf(letters) >= 0) {
            return 1;
        }
        return 0.9
                * terms.of(label).stream().mapToDouble(this::weight).average().orElse(0);
    }

    private void name(String text) {
        add(text, 1);
        names.append(Words.plain(text).replace(" ", "")).append(' ');
    }

    private double weight(String term) {
        return weights.getOrDefault(term, 0.0);
    }

    private void add(String text, double weight) {
        String words = String.join(" ", ParsedReport.contentWords(text));
        terms.of(words).forEach(term -> weights.merge(term, weight, Math::max));
    }
}
