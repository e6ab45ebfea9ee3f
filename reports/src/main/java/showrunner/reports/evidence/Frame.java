package showrunner.reports.evidence;

import org.jspecify.annotations.Nullable;

/**
 * One picture of a finding's filmstrip.
 *
 * @param move what was done on this screen; null on the last one, which shows the fault
 */
public record Frame(ScreenRef screen, @Nullable Move move) {}
