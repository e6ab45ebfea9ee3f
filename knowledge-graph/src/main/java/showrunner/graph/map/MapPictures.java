package showrunner.graph.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.graph.GraphException;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Room;

/** The map's own copies of its screens' pictures, because old runs are pruned and imported folders go away. */
record MapPictures(Path folder) {
    /** A picture's name comes from the map, which on a team's server others write to. */
    private static final Pattern NAME = Pattern.compile("[0-9a-f]+\\.(png|jpg)");

    @Nullable
    Path find(String name) {
        return NAME.matcher(name).matches() && Files.exists(folder.resolve(name)) ? folder.resolve(name) : null;
    }

    /** The name of the copy; empty for a screen with no picture. */
    String keep(MapScreen screen) {
        Path original = screen.picture();
        if (original == null || !Files.isRegularFile(original)) {
            return "";
        }
        boolean png = original.toString().toLowerCase(Locale.ROOT).endsWith(".png");
        String name = Ids.of(screen.id()) + (png ? ".png" : ".jpg");
        if (find(name) == null) {
            try {
                Room.write(folder.resolve(name), Files.readAllBytes(original));
            } catch (IOException e) {
                throw new GraphException("Could not read " + original + ": " + e, e);
            }
        }
        return name;
    }
}
