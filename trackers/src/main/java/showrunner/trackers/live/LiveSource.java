package showrunner.trackers.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.TrackerException;
import showrunner.trackers.api.Api;
import showrunner.trackers.api.RequestFailure;
import showrunner.trackers.records.Dates;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Records;

/** Reads a tracker's pages in order of last change, with a checkpoint after each. */
public final class LiveSource implements IssueSource {
    /** Jira Cloud may send a short or empty page in the middle, but not this many with nothing new. */
    private static final int MAX_IDLE_PAGES = 50;

    private final Api api;
    private final IssueFilter filter;
    private final Cursors cursors;

    public LiveSource(Api api, IssueFilter filter) {
        this.api = api;
        this.filter = filter;
        this.cursors = new Cursors(api.address(), filter);
    }

    @Override
    public String name() {
        return api.address().name();
    }

    @Override
    public void read(@Nullable String cursor, IssueSink sink) {
        Reading reading = new Reading(feed(api.telling(sink::note)), sink);
        try {
            reading.from(cursors.start(cursor));
        } catch (RequestFailure failure) {
            if (reading.seen.isEmpty() && failure.status() == 404) {
                throw new BadSourceException(String.valueOf(failure.getMessage()));
            }
            throw failure;
        }
        if (reading.seen.isEmpty() && isHidden(reading.feed)) {
            throw new BadSourceException(name() + " was not found. Is the name right, and may the token see it?");
        }
    }

    /** A token that may search need not be allowed to look at projects, so a refusal proves nothing. */
    private static boolean isHidden(Feed feed) {
        try {
            return feed.projectIsHidden();
        } catch (RequestFailure failure) {
            if (failure.status() / 100 == 4) {
                return false;
            }
            throw failure;
        }
    }

    private static Feed feed(Api api) {
        return switch (api.address().service()) {
            case GITHUB -> LinkedFeed.gitHub(api);
            case GITLAB -> LinkedFeed.gitLab(api);
            case BUGZILLA -> BugzillaFeed.open(api);
            case JIRA -> new JiraFeed(api);
        };
    }

    private final class Reading {
        private final Feed feed;
        private final IssueSink sink;
        private final Records records;
        private final Set<String> seen = new HashSet<>();
        private Instant reached = Instant.EPOCH;
        /** False once the tracker has ignored the order: then a time says nothing about what is left. */
        private boolean ordered = true;

        Reading(Feed feed, IssueSink sink) {
            this.feed = feed;
            this.sink = sink;
            this.records = new Records(name(), api.address().tracker(), new FieldNames(), filter, sink);
        }

        void from(@Nullable Instant start) {
            Instant since = start;
            Feed.Page page = feed.page(since, null);
            int idle = 0;
            while (true) {
                Instant before = reached;
                idle = take(page) ? 0 : idle + 1;
                if (reached.isAfter(Instant.EPOCH) && (ordered || page.next() == null)) {
                    sink.checkpoint(cursors.at(reached));
                }
                if (page.next() == null) {
                    return;
                }
                if (idle == MAX_IDLE_PAGES) {
                    throw new TrackerException(name() + " keeps sending pages with nothing new in them.");
                }
                // Asking anew from the time reached loses no issue to pages that shift, unless that time stands still.
                boolean anew = page.shifts() && ordered && reached.isAfter(before);
                since = anew ? reached : since;
                page = feed.page(since, anew ? null : page.next());
            }
        }

        /** Hands over the records that have not come yet, and tells whether there were any. */
        private boolean take(Feed.Page page) {
            int known = seen.size();
            for (JsonNode record : page.records()) {
                String changed = record.at(feed.changedAt()).asText();
                if (seen.add(List.of(record.path("id"), record.path("number"), record.path("iid"), record.path("key"))
                        + changed)) {
                    Dates.parse(changed)
                            .map(time -> time.truncatedTo(ChronoUnit.SECONDS))
                            .ifPresent(this::reach);
                    records.accept(record, 0);
                }
            }
            return seen.size() > known;
        }

        private void reach(Instant changed) {
            ordered &= !changed.isBefore(reached);
            reached = changed.isAfter(reached) ? changed : reached;
        }
    }
}
