package showrunner.trackers;

import java.util.List;
import showrunner.trackers.rendering.Fingerprints;

/**
 * An issue to be filed, in no tracker's markup. All of its text is plain text and stays so in the tracker.
 *
 * @param fingerprint the same for the same bug on every machine: letters, digits, dots, dashes and underscores
 */
public record IssueDraft(
        String fingerprint, String title, List<Section> sections, List<String> labels, List<Attachment> attachments) {
    public IssueDraft {
        Fingerprints.check(fingerprint);
        sections = List.copyOf(sections);
        labels = List.copyOf(labels);
        attachments = List.copyOf(attachments);
    }

    /** A part of the description. An empty one is left out, and so is an empty heading. */
    public sealed interface Section {
        String heading();
    }

    public record Text(String heading, String text) implements Section {}

    /** A numbered list. */
    public record Steps(String heading, List<String> steps) implements Section {}

    public record Bullets(String heading, List<String> items) implements Section {}

    /** A log or a stack trace. It is the first thing to be shortened when the tracker's limit is near. */
    public record Code(String heading, String text) implements Section {}

    /** A screenshot. */
    public record Attachment(String name, String mimeType, byte[] bytes) {}
}
