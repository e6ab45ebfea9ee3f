package org.example.soapbox.data;

import android.database.Cursor;

/** An episode as it was when it was read. Times are in whole minutes. */
public final class Episode {
    public final long id;
    public final long podcastId;
    public final String podcast;
    public final String cover;
    public final String title;
    public final String published;
    public final int minutes;
    public final int position;
    public final boolean played;
    public final boolean downloaded;
    public final boolean queued;
    public final boolean favorite;

    /** Null when the feed gives none. */
    public final String notes;

    Episode(Cursor row) {
        id = Database.number(row, "id");
        podcastId = Database.number(row, "podcast");
        podcast = Database.text(row, "podcast_title");
        cover = Database.text(row, "cover");
        title = Database.text(row, "title");
        published = Database.text(row, "published");
        minutes = Database.number(row, "minutes");
        position = Database.number(row, "position");
        played = Database.number(row, "played") > 0;
        downloaded = Database.number(row, "download") == Episodes.ON_DISK;
        queued = Database.number(row, "queued") > 0;
        favorite = Database.number(row, "favorite") > 0;
        notes = Database.text(row, "notes");
    }
}
