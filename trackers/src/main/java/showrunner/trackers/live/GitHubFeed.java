package showrunner.trackers.live;

import java.time.Instant;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.Reply;

/** GitHub's list of issues, which holds the pull requests too. */
record GitHubFeed(Api api) implements Feed {
    @Override
    public Page page(@Nullable Instant since, @Nullable String position) {
        HttpUrl.Builder first =
                api.address().issues().query("state=all&sort=updated&direction=asc&per_page=" + PAGE_SIZE);
        if (since != null) {
            first.addQueryParameter("since", since.toString());
        }
        Reply reply = api.get(position == null ? first : HttpUrl.get(position).newBuilder());
        return new Page(
                api.list(reply.body()), reply.next().map(HttpUrl::toString).orElse(null));
    }

    @Override
    public String changedAt() {
        return "/updated_at";
    }

    @Override
    public boolean pagesShift() {
        return false;
    }
}
