package showrunner.trackers.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The part of a pull request's description that says how to test it. */
final class TestInstructions {
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");
    private static final Pattern NO_INSTRUCTION = Pattern.compile("(?i)\\W*+|\\W*+(?:n/?a|none|tbd)\\W*+");

    private TestInstructions() {}

    static Optional<String> of(String description, FieldNames words) {
        List<String> lines = COMMENT.matcher(description).replaceAll("").lines().toList();
        List<Heading> headings = Heading.of(lines);
        List<String> parts = new ArrayList<>();
        int end = 0;
        for (int i = 0; i < headings.size(); i++) {
            Heading heading = headings.get(i);
            if (heading.line() >= end && words.means(Term.TEST_HEADING, heading.text())) {
                end = endOf(headings, i, lines.size());
                List<String> section = lines.subList(heading.line() + 1, end);
                if (!section.stream().allMatch(NO_INSTRUCTION.asMatchPredicate())) {
                    parts.add("## Steps\n\n" + String.join("\n", section).strip());
                }
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("\n\n", parts));
    }

    /** A label does not end the section: "Expected:" and "Case 2:" belong to the instructions. */
    private static int endOf(List<Heading> headings, int index, int lines) {
        int level = Math.min(headings.get(index).level(), Heading.LABEL - 1);
        return headings.subList(index + 1, headings.size()).stream()
                .filter(next -> next.level() <= level)
                .map(Heading::line)
                .findFirst()
                .orElse(lines);
    }
}
