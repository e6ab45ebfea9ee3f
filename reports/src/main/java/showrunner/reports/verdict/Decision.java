package showrunner.reports.verdict;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a verdict says. The names here are the stored format: add to them, rename none. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @Type(name = "accept", value = Decision.Accept.class),
    @Type(name = "reject", value = Decision.Reject.class),
    @Type(name = "duplicate", value = Decision.Duplicate.class),
    @Type(name = "fixed", value = Decision.Fixed.class),
    @Type(name = "edit", value = Decision.Edit.class),
    @Type(name = "filed", value = Decision.Filed.class),
    @Type(name = "mute", value = Decision.Mute.class),
    @Type(name = "undo", value = Decision.Undo.class)
})
public sealed interface Decision {
    /** Whether its line holds the whole finding, for the graph and the Detector to learn from. */
    default boolean teaches() {
        return this instanceof Accept || this instanceof Reject || this instanceof Edit;
    }

    /** The finding is real. */
    record Accept() implements Decision {}

    /** The finding is no bug. */
    record Reject(String reason) implements Decision {}

    /** @param of the id of another finding, or an issue of the tracker */
    record Duplicate(String of) implements Decision {}

    /** The bug is gone; if a run sees it again, it is a regression. */
    record Fixed() implements Decision {}

    /** Better words for the finding. What is null stays as it was. */
    record Edit(
            @Nullable String summary,
            @Nullable List<String> steps,
            @Nullable String expected,
            @Nullable String actual,
            @Nullable String severity)
            implements Decision {}

    /** @param tracker such as "github:o/r" */
    record Filed(String tracker, String key, String url) implements Decision {}

    /** The subject is an oracle, which the Detector is no longer given. */
    record Mute(boolean muted) implements Decision {}

    /** Takes back the verdict with that id. */
    record Undo(String verdict) implements Decision {}
}
