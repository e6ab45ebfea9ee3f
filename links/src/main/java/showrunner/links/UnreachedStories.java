package showrunner.links;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import showrunner.agents.dialogue.Asker;
import showrunner.exploration.stories.MapStories;
import showrunner.exploration.stories.StoryFolder;
import showrunner.graph.GraphException;
import showrunner.graph.map.ScreenMap;
import showrunner.links.changes.PartChange;
import showrunner.prompts.Model;
import showrunner.prompts.ModelException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.scenarios.Scenario;
import showrunner.text.Excerpt;

/** Has a model write a story for each file with changed code that no story reaches. */
public final class UnreachedStories {
    private static final int MOST_STORIES = 3;
    private static final int LONGEST_CODE = 4_000;

    private final Model model;
    private final Supplier<ScreenMap> map;
    private final StoryFolder folder;

    /**
     * @param model the caller closes it
     * @param map asked for only if there is something to write
     */
    public UnreachedStories(Model model, Supplier<ScreenMap> map, Path folder) {
        this.model = model;
        this.map = map;
        this.folder = new StoryFolder(folder);
    }

    /** The file of each story, by the path of the code that it is for. A model's failure is a warning in the journal. */
    Map<String, Path> write(List<PartChange> unreached, List<Scenario> known, Journal journal) {
        Map<String, Path> written = new HashMap<>();
        if (unreached.isEmpty()) {
            return written;
        }
        var asker = Asker.uncached(model, journal, Event.NONE);
        List<List<PartChange>> files = unreached.stream()
                .collect(Collectors.groupingBy(change -> change.file().path(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(changes -> changes.get(0).file().role()))
                .limit(MOST_STORIES)
                .toList();
        try {
            ScreenMap screens = map.get();
            List<Scenario> told = new ArrayList<>(known);
            for (List<PartChange> changes : files) {
                new MapStories(asker::ask, screens, subject(changes), told)
                        .next()
                        .ifPresent(story -> {
                            told.add(story);
                            written.put(changes.get(0).file().path(), folder.add(story));
                        });
            }
        } catch (ModelException | GraphException e) {
            journal.append(new Event.Noted(
                    Event.NONE, Level.WARNING, "No story was written for some changed code: " + e.getMessage()));
        }
        return written;
    }

    /** Only what changed: a resource that it names may hold a key, and be kept out of git for that. */
    private static String subject(List<PartChange> changes) {
        String code = changes.stream().map(change -> change.part().text()).collect(Collectors.joining("\n\n"));
        return "What a user does to make the app run this changed code of "
                + changes.get(0).file().path() + ":\n" + Excerpt.ofLength(code, LONGEST_CODE);
    }
}
