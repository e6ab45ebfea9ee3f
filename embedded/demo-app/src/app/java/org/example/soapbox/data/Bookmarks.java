package org.example.soapbox.data;

import android.database.Cursor;
import java.util.ArrayList;
import java.util.List;

/** The user's bookmarks, newest first. */
public final class Bookmarks {
    private final Database database;

    public Bookmarks(Database database) {
        this.database = database;
    }

    public List<Bookmark> all() {
        List<Bookmark> found = new ArrayList<>();
        try (Cursor row = database.query("SELECT * FROM bookmark ORDER BY id DESC")) {
            while (row.moveToNext()) {
                found.add(new Bookmark(row));
            }
        }
        return found;
    }

    public void add(long episode, int minute, String title, String comment) {
        database.run(
                "INSERT INTO bookmark (episode, minute, title, comment) VALUES (?, ?, ?, ?)",
                episode,
                minute,
                title,
                comment);
    }

    public void delete(long id) {
        database.run("DELETE FROM bookmark WHERE id = ?", id);
    }
}
