package showrunner.trackers.api;

import java.util.List;
import java.util.Locale;

/** The kinds of tracker, with the variables and options that each reads. */
public enum Service {
    GITHUB(
            "github:OWNER/REPO or github:https://HOST/OWNER/REPO",
            "GITHUB_API_URL",
            List.of("GITHUB_TOKEN", "GH_TOKEN"),
            List.of()),
    GITLAB(
            "gitlab:GROUP/PROJECT or gitlab:https://HOST/GROUP/PROJECT",
            "GITLAB_URL",
            List.of("GITLAB_TOKEN"),
            List.of()),
    BUGZILLA(
            "bugzilla:https://HOST/PRODUCT",
            "BUGZILLA_URL",
            List.of("BUGZILLA_API_KEY", "BUGZILLA_TOKEN"),
            List.of("component", "version", "type", "op_sys", "platform", "auth")),
    JIRA("jira:https://HOST/KEY", "JIRA_URL", List.of("JIRA_TOKEN", "JIRA_API_TOKEN"), List.of("type"));

    final String form;
    /** Names the server for an address that has none. */
    final String serverVariable;

    final List<String> tokenVariables;
    final List<String> options;

    Service(String form, String serverVariable, List<String> tokenVariables, List<String> options) {
        this.form = form;
        this.serverVariable = serverVariable;
        this.tokenVariables = tokenVariables;
        this.options = options;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a project is a path such as {@code group/name}, rather than one name on a server. */
    boolean hostsRepositories() {
        return this == GITHUB || this == GITLAB;
    }
}
