package showrunner.trackers.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.BugzillaBugs;

/** The bugs of a Bugzilla product, or of one of its components. */
record BugzillaFeed(Api api) implements Feed {
    static Feed open(Api api) {
        BugzillaBugs.requireKeyIsRead(api);
        return new BugzillaFeed(api);
    }

    /** A site may cap its pages below the size asked for, so only an empty page is known to be the last. */
    @Override
    public Page page(@Nullable Instant since, @Nullable String position) {
        int offset = position == null ? 0 : Integer.parseInt(position);
        HttpUrl.Builder search = BugzillaBugs.search(api.address())
                .addQueryParameter("order", "changeddate,bug_id")
                .addQueryParameter("limit", String.valueOf(PAGE_SIZE))
                .addQueryParameter("offset", String.valueOf(offset));
        if (since != null) {
            search.addQueryParameter("last_change_time", since.toString());
        }
        if (api.address().options().containsKey("component")) {
            search.addQueryParameter("component", api.address().options().get("component"));
        }
        List<JsonNode> bugs = BugzillaBugs.fetch(api, search);
        return new Page(bugs, bugs.isEmpty() ? null : String.valueOf(offset + bugs.size()), true);
    }

    @Override
    public String changedAt() {
        return "/last_change_time";
    }

    @Override
    public boolean projectIsHidden() {
        JsonNode products = api.get(api.address()
                        .at("rest", "product")
                        .addQueryParameter("names", api.address().project())
                        .addQueryParameter("include_fields", "name,components.name"))
                .body()
                .path("products");
        String component = api.address().options().get("component");
        return products.isArray()
                && products.valueStream()
                        .noneMatch(product -> component == null
                                || product.path("components").findValuesAsText("name").stream()
                                        .anyMatch(component::equalsIgnoreCase));
    }
}
