package showrunner.trackers;

import java.util.List;

/**
 * What filing would send.
 *
 * @param markup the language of the body, such as "Markdown"
 * @param attachments the names of the files that would be uploaded
 * @param notes what this tracker cannot take
 */
public record Preview(
        String target, String title, String markup, String body, List<String> attachments, List<String> notes) {}
