package showrunner.language.expectations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.language.Words;

/** Reads a line as clauses, every one of which the grammar must match from its first word to its last. */
public final class ExpectationParser {
    private static final int LONGEST = 400;
    private static final Pattern JOINT = Pattern.compile("(?i)[,;]? (?:and|but|while) |[,;.] ");

    private final ClauseRules rules;
    private final Map<String, List<Statement>> read = new HashMap<>();

    private ExpectationParser(List<String> quotations) {
        this.rules = new ClauseRules(new NameReader(quotations));
    }

    /** All that the line says, or nothing if any part of it is not understood. */
    public static List<Statement> parse(String line) {
        var frame = new StringBuilder();
        List<String> quotations = new ArrayList<>();
        int end = 0;
        for (MatchResult quotation : Words.quotations(line)) {
            frame.append(line.substring(end, quotation.start()).replace('§', '?'))
                    .append('§')
                    .append(quotations.size());
            quotations.add(line.substring(quotation.start() + 1, quotation.end() - 1));
            end = quotation.end();
        }
        String words = frame.append(line.substring(end).replace('§', '?'))
                .toString()
                .replaceAll("[\\s\\u00a0]+", " ")
                .strip()
                .replaceFirst("[.!]$", "")
                .replaceFirst("(?i)^(?:check|verify|ensure|make sure)(?: that)? (?=the |§)", "")
                .replaceAll("(?i)\\b(is|are|does|do|should|must|has|have)n['’]t\\b", "$1 not");
        boolean literal =
                Words.placeholders(line).isEmpty() && quotations.stream().noneMatch(String::isBlank);
        return literal && words.length() <= LONGEST ? new ExpectationParser(quotations).clauses(words) : List.of();
    }

    private List<Statement> clauses(String words) {
        List<Statement> known = read.get(words);
        if (known != null) {
            return known;
        }
        List<Statement> found = rules.read(words);
        for (MatchResult joint : JOINT.matcher(words).results().toList()) {
            List<Statement> first = found.isEmpty() ? rules.read(words.substring(0, joint.start())) : List.of();
            List<Statement> rest = first.isEmpty() ? List.of() : clauses(words.substring(joint.end()));
            if (!rest.isEmpty()) {
                found = Stream.concat(first.stream(), rest.stream()).toList();
            }
        }
        read.put(words, found);
        return found;
    }
}
