package showrunner.trackers.live;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.JiraSearch;
import showrunner.trackers.api.RequestFailure;

/** A Jira project's issues. */
record JiraFeed(Api api) implements Feed {
    private static final List<String> FIELDS =
            List.of("summary", "description", "status", "resolution", "issuetype", "labels", "created", "updated");

    /** The time is given as a number, because JQL reads a date in the account's time zone. */
    @Override
    public Page page(@Nullable Instant since, @Nullable String position) {
        String jql = "project = \"" + api.address().project() + "\""
                + (since == null ? "" : " AND updated >= " + since.toEpochMilli()) + " ORDER BY updated ASC, key ASC";
        JiraSearch.Result result = new JiraSearch(api, jql, FIELDS, PAGE_SIZE).page(position);
        return new Page(result.issues(), result.next(), !api.jiraCloud());
    }

    @Override
    public String changedAt() {
        return "/fields/updated";
    }

    @Override
    public boolean projectIsHidden() {
        try {
            api.get(JiraSearch.resource(api, "project")
                    .addPathSegment(api.address().project()));
            return false;
        } catch (RequestFailure failure) {
            // Jira quotes the key; a proxy that does not pass the request on does not.
            if (failure.status() == 404
                    && String.valueOf(failure.getMessage())
                            .contains("'" + api.address().project() + "'")) {
                return true;
            }
            throw failure;
        }
    }
}
