package showrunner.device;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;

/**
 * Which of the app's screens this is.
 *
 * @param id the same whatever the screen's content, scroll position and orientation; another for each dialog, menu
 *     and tab
 * @param name its title, for people
 */
public record ScreenIdentity(String id, String name) {
    public static ScreenIdentity of(Screen screen) {
        var landmarks = new Landmarks(screen);
        String key = String.join("\n", List.of(screen.app(), screen.activity(), String.join("\n", landmarks.all())));
        String id = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 12);
        return new ScreenIdentity(id, landmarks.name());
    }
}
