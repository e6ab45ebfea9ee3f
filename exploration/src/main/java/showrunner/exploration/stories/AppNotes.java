package showrunner.exploration.stories;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Words;
import showrunner.prompts.Quoted;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * What is known of an app, and of the stories written for it so far.
 *
 * @param purpose what the app is for; empty if nobody has said
 */
public record AppNotes(String purpose, List<Feature> features, List<ScreenNote> screens, List<StoryNote> stories) {
    public static final AppNotes EMPTY = new AppNotes("", List.of(), List.of(), List.of());

    private static final int MOST_FEATURES = 60;
    private static final int SCREENS_TOLD = 60;

    /** @param stories how many stories played a step that uses it */
    public record Feature(String name, int stories) {}

    /** @param outcome how it went, in words; empty if it was not played */
    public record StoryNote(String title, List<String> steps, String outcome) {}

    /** With the screens of the map. */
    public AppNotes with(ScreenMap map) {
        return withScreens(map.screens().stream().map(screen -> ScreenNote.of(screen, map)));
    }

    /** With the screens around a move, as far as they are that app's. */
    public AppNotes with(Transition made, String app) {
        View before = made.before();
        View after = made.after();
        if (!before.screen().app().equals(app)) {
            return this;
        }
        if (made.fatal() || !after.screen().app().equals(app)) {
            return withScreens(Stream.of(ScreenNote.of(before)));
        }
        boolean moved = made.move().control() != null && !before.id().equals(after.id());
        ScreenNote from = ScreenNote.of(before);
        return withScreens(Stream.of(moved ? from.leadingTo(after, made.move()) : from, ScreenNote.of(after)));
    }

    /** @param tested the features that the story has put to use */
    public AppNotes with(StoryNote story, List<String> tested) {
        List<Feature> counted = withFeatures(tested).features.stream()
                .map(feature -> tested.stream().anyMatch(name -> Words.same(name, feature.name()))
                        ? new Feature(feature.name(), feature.stories() + 1)
                        : feature)
                .toList();
        return new AppNotes(
                purpose,
                counted,
                screens,
                Stream.concat(stories.stream(), Stream.of(story)).toList());
    }

    public AppNotes withPurpose(String other) {
        return new AppNotes(other.isBlank() ? purpose : other.strip(), features, screens, stories);
    }

    /** With those of the names that are new. */
    public AppNotes withFeatures(List<String> names) {
        List<Feature> all = new ArrayList<>(features);
        for (String name : names) {
            boolean known = all.stream().anyMatch(feature -> Words.same(feature.name(), name));
            if (!known && !name.isBlank() && all.size() < MOST_FEATURES) {
                all.add(new Feature(Words.shortened(name.strip(), 60), 0));
            }
        }
        return new AppNotes(purpose, all, screens, stories);
    }

    /** The names of the features that a story has used, or of those that none has. */
    public List<String> featureNames(boolean tested) {
        return features.stream()
                .filter(feature -> tested == (feature.stories() > 0))
                .map(Feature::name)
                .toList();
    }

    /** The purpose, the features and the screens, for a model. */
    public String text() {
        String uses = features.stream()
                .map(feature -> "\n- " + feature.name() + ": "
                        + (feature.stories() == 0 ? "untested" : "in " + feature.stories() + " of the stories"))
                .collect(Collectors.joining());
        String seen = screens.stream().limit(SCREENS_TOLD).map(ScreenNote::text).collect(Collectors.joining("\n"));
        return Quoted.data("the app", "Purpose: " + purpose + "\nFeatures:" + uses) + "\n\n"
                + Quoted.data("screens seen", seen);
    }

    private AppNotes withScreens(Stream<ScreenNote> more) {
        Map<String, ScreenNote> all = new LinkedHashMap<>();
        Stream.concat(screens.stream(), more).forEach(screen -> all.merge(screen.id(), screen, ScreenNote::with));
        return new AppNotes(purpose, features, List.copyOf(all.values()), stories);
    }
}
