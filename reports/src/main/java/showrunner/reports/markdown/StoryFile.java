package showrunner.reports.markdown;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Steps as a scenario file that {@code showrunner run} plays. */
public final class StoryFile {
    private StoryFile() {}

    public static String of(String title, List<String> steps) {
        return "# " + Markdown.text(title) + "\n\n" + numbered(steps) + "\n";
    }

    static String numbered(List<String> steps) {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> (i + 1) + ". " + Markdown.step(steps.get(i)))
                .collect(Collectors.joining("\n"));
    }
}
