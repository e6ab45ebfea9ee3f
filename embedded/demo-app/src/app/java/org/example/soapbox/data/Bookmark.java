package org.example.soapbox.data;

import android.database.Cursor;

/** A minute of an episode that the user wants to find again. */
public final class Bookmark {
    public final long id;
    public final long episodeId;
    public final int minute;
    public final String title;
    public final String comment;

    Bookmark(Cursor row) {
        id = Database.number(row, "id");
        episodeId = Database.number(row, "episode");
        minute = Database.number(row, "minute");
        title = Database.text(row, "title");
        comment = Database.text(row, "comment");
    }
}
