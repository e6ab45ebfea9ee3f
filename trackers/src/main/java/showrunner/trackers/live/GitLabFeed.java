package showrunner.trackers.live;

import java.time.Instant;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.Reply;

/** A GitLab project's issues. */
record GitLabFeed(Api api) implements Feed {
    @Override
    public Page page(@Nullable Instant since, @Nullable String position) {
        HttpUrl.Builder first =
                api.address().issues().query("scope=all&order_by=updated_at&sort=asc&per_page=" + PAGE_SIZE);
        if (since != null) {
            first.addQueryParameter("updated_after", since.toString());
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
        return true;
    }
}
