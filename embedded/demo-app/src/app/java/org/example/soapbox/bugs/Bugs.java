package org.example.soapbox.bugs;

import android.content.Context;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Scanner;
import java.util.Set;

/** The bugs that this build has: those named in the asset bugs.txt, one a line. */
public final class Bugs {
    private final Set<Bug> switchedOn = EnumSet.noneOf(Bug.class);

    public Bugs(Context context) {
        try (Scanner names = new Scanner(context.getAssets().open("bugs.txt"), "UTF-8")) {
            while (names.hasNext()) {
                switchedOn.add(Bug.valueOf(names.next()));
            }
        } catch (IOException e) {
            throw new IllegalStateException("The APK has no bugs.txt", e);
        }
    }

    public boolean has(Bug bug) {
        return switchedOn.contains(bug);
    }
}
