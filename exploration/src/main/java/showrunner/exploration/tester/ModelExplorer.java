package showrunner.exploration.tester;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.exploration.stories.StoryFolder;
import showrunner.reports.RunSummary;
import showrunner.scenarios.Scenario;

/** Tests an app with no scenario, by the stories that the Planner's model writes, and saves those that held. */
public final class ModelExplorer {
    private final Options options;
    private final Function<Path, Options> builtin;
    private final StoryFolder out;

    /**
     * @param options whose {@code maxActions} is for the whole exploration
     * @param builtin gives the options for the built-in agents on the same app, in the given workspace
     * @param out the folder for the stories
     */
    public ModelExplorer(Options options, Function<Path, Options> builtin, Path out) {
        this.options = options;
        this.builtin = builtin;
        this.out = new StoryFolder(out);
    }

    /**
     * @param sessions what users did, a list of actions in plain words each; may be empty
     * @param earlier the folder of the exploration to go on from, or null
     */
    public ExplorationResult explore(List<List<String>> sessions, @Nullable Path earlier) {
        ExplorationState state = earlier == null ? new ExplorationState() : ExplorationState.read(earlier);
        var brokenOff = new AtomicInteger();
        RunSummary summary = new Showrunner(options)
                .produce("explore", open -> brokenOff.set(new StoryLoop(open, state).play(sessions)));
        Path folder = summary.run().folder();
        List<Path> saved = new ArrayList<>();
        List<String> notSaved = new ArrayList<>();
        if (summary.run().ended() && !state.drafts.isEmpty()) {
            DraftCheck.passing(state.drafts, folder.resolve("drafts"), builtin).ifPresent(passing -> {
                for (Scenario draft : state.drafts) {
                    if (passing.contains(draft)) {
                        saved.add(out.add(draft));
                    } else {
                        notSaved.add(draft.name());
                    }
                }
                state.drafts.clear();
                state.write(folder);
            });
        }
        return new ExplorationResult(summary, state.notes, saved, notSaved, brokenOff.get());
    }
}
