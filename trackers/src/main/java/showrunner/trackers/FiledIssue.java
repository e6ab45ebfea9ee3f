package showrunner.trackers;

import java.util.List;

/**
 * An issue that carries a fingerprint.
 *
 * @param source its id, as {@link Issue#source()} gives it
 * @param created false when it was in the tracker already
 * @param notes what went less than well, such as a screenshot that was refused
 */
public record FiledIssue(String source, String url, boolean created, List<String> notes) {}
