package org.example.soapbox.data;

import android.database.Cursor;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.bugs.Bugs;

/** Every episode, and what the user has done with it. */
public final class Episodes {
    static final String RECOUNT =
            "UPDATE podcast SET unplayed = (SELECT COUNT(*) FROM episode e WHERE e.podcast = podcast.id AND NOT played)";
    static final int ON_DISK = 1;
    private static final int DELETED = 2;

    private final Database database;
    private final Bugs bugs;

    public Episodes(Database database, Bugs bugs) {
        this.database = database;
        this.bugs = bugs;
    }

    public Episode get(long id) {
        return where("e.id = " + id).get(0);
    }

    /** Newest first. */
    public List<Episode> of(long podcast) {
        return where("podcast = " + podcast + " ORDER BY e.id");
    }

    public List<Episode> downloads() {
        return where("download " + (bugs.has(Bug.DELETED_DOWNLOAD_STILL_SHOWN) ? ">= " : "= ") + ON_DISK);
    }

    public List<Episode> favorites() {
        return where(bugs.has(Bug.FAVORITE_ABSENT) ? "favorite = 1" : "favorite > 0 ORDER BY favorite DESC");
    }

    public List<Episode> history() {
        return where("heard > 0 ORDER BY heard DESC");
    }

    public List<Episode> forMembers() {
        return where("members > 0 ORDER BY e.id");
    }

    public void setPlayed(long id, boolean played) {
        database.run("UPDATE episode SET played = ?, position = 0 WHERE id = ?", played ? 1 : 0, id);
        if (!bugs.has(Bug.UNPLAYED_BADGE_STALE)) {
            database.run(RECOUNT);
        }
    }

    public void setAllPlayed(long podcast) {
        database.run("UPDATE episode SET played = 1, position = 0 WHERE podcast = ?", podcast);
        database.run(RECOUNT);
    }

    public void setPosition(long id, int minute) {
        database.run("UPDATE episode SET position = ? WHERE id = ?", minute, id);
    }

    public void setDownloaded(long id, boolean downloaded) {
        database.run("UPDATE episode SET download = ? WHERE id = ?", downloaded ? ON_DISK : DELETED, id);
    }

    public void setFavorite(long id, boolean favorite) {
        rank("favorite", id, favorite);
    }

    public void addToHistory(long id) {
        rank("heard", id, true);
    }

    public void clearHistory() {
        database.run("UPDATE episode SET heard = 0");
    }

    /** Puts the episode last in the list that the column ranks, or takes it out. */
    void rank(String column, long id, boolean listed) {
        String rank = listed ? "(SELECT MAX(" + column + ") + 1 FROM episode)" : "0";
        database.run("UPDATE episode SET " + column + " = " + rank + " WHERE id = ?", id);
    }

    List<Episode> where(String condition) {
        List<Episode> found = new ArrayList<>();
        try (Cursor row = database.query("SELECT e.*, p.title AS podcast_title, cover"
                + " FROM episode e JOIN podcast p ON p.id = e.podcast WHERE " + condition)) {
            while (row.moveToNext()) {
                found.add(new Episode(row));
            }
        }
        return found;
    }
}
