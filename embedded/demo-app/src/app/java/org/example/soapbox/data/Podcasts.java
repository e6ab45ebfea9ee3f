package org.example.soapbox.data;

import android.database.Cursor;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.bugs.Bugs;

/** The directory of podcasts, and which of them the user follows. */
public final class Podcasts {
    private static final String NEXT_RANK = "(SELECT MAX(subscribed) + 1 FROM podcast)";
    private static final String BY_TITLE = "title COLLATE NOCASE";

    /** The orders of the subscriptions, as the sort dialog lists them. */
    private static final String[] ORDERS = {"subscribed DESC", BY_TITLE, "unplayed DESC, " + BY_TITLE};

    private final Database database;
    private final Bugs bugs;

    public Podcasts(Database database, Bugs bugs) {
        this.database = database;
        this.bugs = bugs;
    }

    public List<Podcast> subscriptions(int order) {
        boolean reversed = ORDERS[order].equals(BY_TITLE) && bugs.has(Bug.TITLE_SORT_REVERSED);
        return where("subscribed > 0 ORDER BY " + ORDERS[order] + (reversed ? " DESC" : ""));
    }

    public List<Podcast> suggestions() {
        return where("subscribed = 0 AND members = 0 ORDER BY " + BY_TITLE);
    }

    public List<Podcast> search(String words) {
        return where(
                "members = 0 AND instr(lower(title || ' ' || author || ' ' || about), lower(?)) ORDER BY " + BY_TITLE,
                words);
    }

    public Podcast get(long id) {
        return first("id = " + id);
    }

    /** The podcast if the user follows it, otherwise null. */
    public Podcast subscription(long id) {
        return first("subscribed > 0 AND id = " + id);
    }

    /** The podcast with this title, or null. */
    public Podcast titled(String title) {
        return first("title = ?", title);
    }

    /** The podcast with this feed address, or null. */
    public Podcast at(String address) {
        return first("address = ?", address);
    }

    public void subscribe(long id) {
        database.run("UPDATE podcast SET found = 1, subscribed = " + NEXT_RANK + " WHERE id = ?", id);
    }

    public void unsubscribe(long id) {
        database.run("UPDATE podcast SET subscribed = 0 WHERE id = ?", id);
        database.run("UPDATE episode SET queued = 0 WHERE podcast = ?", id);
    }

    public void rename(long id, String title) {
        database.run("UPDATE podcast SET title = ? WHERE id = ?", title, id);
    }

    /** With no network to read the feed from, every new podcast starts with a trailer. */
    public void add(String address, String host, String title, String about) {
        String rank = bugs.has(Bug.ADDED_FEED_ABSENT) ? "0" : NEXT_RANK;
        database.run(
                "INSERT INTO podcast (address, author, title, about, cover, unplayed, subscribed)"
                        + " VALUES (?, ?, ?, ?, 'feed', 1, " + rank + ")",
                address,
                host,
                title,
                about);
        database.run(
                "INSERT INTO episode (podcast, title, published, minutes, notes)"
                        + " VALUES (?, 'Trailer', 'Today', 12, 'A first taste of what is to come.')",
                at(address).id);
    }

    private Podcast first(String condition, String... arguments) {
        List<Podcast> found = where(condition, arguments);
        return found.isEmpty() ? null : found.get(0);
    }

    private List<Podcast> where(String condition, String... arguments) {
        List<Podcast> found = new ArrayList<>();
        try (Cursor row = database.query("SELECT * FROM podcast WHERE " + condition, arguments)) {
            while (row.moveToNext()) {
                found.add(new Podcast(row));
            }
        }
        return found;
    }
}
