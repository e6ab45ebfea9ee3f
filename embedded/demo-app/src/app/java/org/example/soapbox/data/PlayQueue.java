package org.example.soapbox.data;

import java.util.Collections;
import java.util.List;

/** The episodes that the user wants to hear next, in order. */
public final class PlayQueue {
    private final Database database;
    private final Episodes episodes;

    public PlayQueue(Database database, Episodes episodes) {
        this.database = database;
        this.episodes = episodes;
    }

    public List<Episode> all() {
        return episodes.where("queued > 0 ORDER BY queued");
    }

    /** The episode's place from 0, or -1 when it is not queued. */
    public int placeOf(long id) {
        List<Episode> queue = all();
        for (int place = 0; place < queue.size(); place++) {
            if (queue.get(place).id == id) {
                return place;
            }
        }
        return -1;
    }

    public void setQueued(long id, boolean queued) {
        episodes.rank("queued", id, queued);
    }

    public void moveUp(long id) {
        List<Episode> queue = all();
        int place = placeOf(id);
        if (place > 0) {
            Collections.swap(queue, place, place - 1);
            for (int i = 0; i < queue.size(); i++) {
                database.run("UPDATE episode SET queued = ? WHERE id = ?", i + 1, queue.get(i).id);
            }
        }
    }

    public void clear() {
        database.run("UPDATE episode SET queued = 0");
    }
}
