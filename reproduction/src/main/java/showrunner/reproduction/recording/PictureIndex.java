package showrunner.reproduction.recording;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.trace.View;
import showrunner.vision.Images;
import showrunner.vision.UnreadableMediaException;
import showrunner.vision.matching.ScreenIndex;
import showrunner.vision.matching.ScreenMatch;
import showrunner.vision.recording.Keyframe;

/** The pictures of a map's screens, ready to be recognised. A screen's number is its place in the map. */
public final class PictureIndex {
    private final ScreenMap map;
    private final List<MapScreen> screens;
    private final ScreenIndex index;

    public PictureIndex(ScreenMap map) {
        this.map = map;
        screens = map.screens();
        index = ScreenIndex.of(screens.size(), number -> picture(screens.get(number)));
    }

    /** Empty for a screen whose picture is lost or damaged, which can still lie on a path. */
    static Optional<BufferedImage> picture(MapScreen screen) {
        try {
            return Optional.ofNullable(screen.picture()).map(Images::read);
        } catch (UnreadableMediaException e) {
            return Optional.empty();
        }
    }

    ScreenMap map() {
        return map;
    }

    List<List<ScreenMatch>> match(List<Keyframe> keyframes) {
        return index.match(keyframes.stream().map(Keyframe::picture).toList());
    }

    /**
     * The map's screen for what a device shows. A map from another tool may know it under another id, and then its
     * picture decides.
     */
    Optional<MapScreen> recognise(View view) {
        Optional<MapScreen> known =
                screens.stream().filter(screen -> screen.id().equals(view.id())).findFirst();
        if (known.isPresent() || screens.stream().noneMatch(PictureIndex::isForeign)) {
            return known;
        }
        return index.match(List.of(view.screen().screenshot().image())).get(0).stream()
                .limit(1)
                .map(match -> screens.get(match.screen()))
                .filter(PictureIndex::isForeign)
                .findFirst();
    }

    private static boolean isForeign(MapScreen screen) {
        return screen.activity().isEmpty() || screen.controls().isEmpty();
    }
}
