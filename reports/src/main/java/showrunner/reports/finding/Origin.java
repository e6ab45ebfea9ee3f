package showrunner.reports.finding;

/**
 * Where a finding's evidence comes from.
 *
 * @param run the name of the run, which may have been pruned since
 * @param action the number of the action in that play after which it showed
 */
public record Origin(String scenario, String app, String appVersion, String device, String run, int play, int action) {
    Origin in(String otherRun, int otherPlay) {
        return new Origin(scenario, app, appVersion, device, otherRun, otherPlay, action);
    }
}
