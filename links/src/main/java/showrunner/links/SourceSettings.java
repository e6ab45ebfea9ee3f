package showrunner.links;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the app's source is, and what to do with it.
 *
 * @param app as given to the device
 * @param mapping null to look for one in the folder
 * @param changedSince a branch, a tag or a commit; null to play every story
 * @param setup the file of the story that is played before every other, or null
 */
public record SourceSettings(
        Path folder,
        String app,
        @Nullable Path mapping,
        @Nullable String changedSince,
        @Nullable Path setup) {}
