package showrunner.reproduction.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.text.Excerpt;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Has a model turn a report into steps, and think of others when those did not show the failure. */
public final class ModelReportReader {
    private static final int LONGEST_REPORT = 6000;
    private static final int HISTORY = 25;
    private static final int MOST_SCREENS = 10;

    private final String system =
            Template.load(ModelReportReader.class, "reader.md").fill(Map.of());
    private final Asker asker;
    private final WrittenReport report;
    private final List<String> attempts = new ArrayList<>();
    private final Map<String, String> screens = new LinkedHashMap<>();

    public ModelReportReader(Asker asker, WrittenReport report) {
        this.asker = asker;
        this.report = report;
    }

    public ReportReading read() {
        return ask("Nothing has been tried yet.", List.of());
    }

    /** @param outcome how the attempt ended, in words */
    public ReportReading revise(Trace attempt, View end, String outcome) {
        attempt.transitions().forEach(made -> screens.put(made.before().id(), ScreenText.gist(made.before(), 400)));
        attempts.add("Attempt " + (attempts.size() + 1) + ":\n" + HistoryText.history(attempt, HISTORY) + "\n"
                + Quoted.data("how it ended", outcome));
        String seen = Quoted.data(
                "screens seen", screens.values().stream().limit(MOST_SCREENS).collect(Collectors.joining("\n")));
        return ask(
                String.join("\n\n", String.join("\n\n", attempts), seen, ScreenText.controls(end)),
                List.of(ScreenPicture.large("Where the last attempt ended", end).picture()));
    }

    private ReportReading ask(String text, List<Picture> pictures) {
        String quoted = Quoted.data("the report", Excerpt.ofLength(report.text(), LONGEST_REPORT));
        return asker.ask(new Question<>(
                "reader", system, List.of(quoted), text, pictures, ReportReading.class, ReportReading::objection));
    }
}
