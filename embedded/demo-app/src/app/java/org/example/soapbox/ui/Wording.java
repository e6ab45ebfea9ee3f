package org.example.soapbox.ui;

import android.content.Context;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;

/** Numbers and lengths of time in words. */
public final class Wording {
    private Wording() {}

    public static String duration(Context context, int minutes) {
        return minutes < 60
                ? context.getString(R.string.minutes, minutes)
                : context.getString(R.string.hours_minutes, minutes / 60, minutes % 60);
    }

    public static String count(Context context, int plural, int count) {
        return context.getResources().getQuantityString(plural, count, count);
    }

    public static String join(String first, String second) {
        return first + " · " + second;
    }

    /** When the episode came out, how long it is and what the user has done with it. */
    public static String facts(Context context, Episode episode) {
        String facts = join(episode.published, duration(context, episode.minutes));
        if (episode.played) {
            facts = join(facts, context.getString(R.string.played));
        }
        return episode.downloaded ? join(facts, context.getString(R.string.downloaded)) : facts;
    }

    public static int totalMinutes(List<Episode> episodes) {
        int total = 0;
        for (Episode episode : episodes) {
            total += episode.minutes;
        }
        return total;
    }
}
