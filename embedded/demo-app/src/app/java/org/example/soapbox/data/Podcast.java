package org.example.soapbox.data;

import android.database.Cursor;

/** A podcast as it was when it was read. */
public final class Podcast {
    public final long id;
    public final String title;
    public final String author;
    public final String about;
    public final String address;
    public final String cover;
    public final boolean subscribed;
    public final int unplayed;

    /** Whether the user subscribed on its page, as opposed to having it from the start or adding its address. */
    public final boolean found;

    Podcast(Cursor row) {
        id = Database.number(row, "id");
        title = Database.text(row, "title");
        author = Database.text(row, "author");
        about = Database.text(row, "about");
        address = Database.text(row, "address");
        cover = Database.text(row, "cover");
        subscribed = Database.number(row, "subscribed") > 0;
        unplayed = Database.number(row, "unplayed");
        found = Database.number(row, "found") > 0;
    }
}
