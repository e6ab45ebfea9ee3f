package showrunner.trackers.live;

import java.time.Instant;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.TrackerResponse;

/** A list of issues in which each page links to the next. */
record LinkedFeed(Api api, String query, String sinceParameter) implements Feed {
    /** Its list holds the pull requests too. */
    static Feed gitHub(Api api) {
        return new LinkedFeed(api, "state=all&sort=updated&direction=asc", "since");
    }

    static Feed gitLab(Api api) {
        return new LinkedFeed(api, "scope=all&order_by=updated_at&sort=asc", "updated_after");
    }

    @Override
    public Page page(@Nullable Instant since, @Nullable String position) {
        HttpUrl.Builder first = api.address().issues().query(query + "&per_page=" + PAGE_SIZE);
        if (since != null) {
            first.addQueryParameter(sinceParameter, since.toString());
        }
        TrackerResponse reply =
                api.get(position == null ? first : HttpUrl.get(position).newBuilder());
        Optional<HttpUrl> next = reply.next();
        // github.com links by a cursor; GitLab and older GitHub Enterprise servers link by a page's number.
        return new Page(
                api.list(reply.body()),
                next.map(HttpUrl::toString).orElse(null),
                next.filter(url -> url.queryParameter("after") == null).isPresent());
    }

    @Override
    public String changedAt() {
        return "/updated_at";
    }
}
