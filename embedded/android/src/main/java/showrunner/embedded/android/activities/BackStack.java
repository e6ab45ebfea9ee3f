package showrunner.embedded.android.activities;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.os.IBinder;
import com.android.internal.content.ReferrerIntent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Which activities there should be, by Android's rules for launch modes and flags. All share one task. */
final class BackStack {
    /** Bottom first, with those that are finishing. */
    final List<Entry> entries = new CopyOnWriteArrayList<>();

    volatile boolean inFront = true;

    List<Entry> living() {
        return entries.stream().filter(entry -> !entry.finishing).toList();
    }

    Optional<Entry> top() {
        return living().stream().reduce((lower, upper) -> upper);
    }

    Optional<Entry> topmost(String className) {
        return living().stream()
                .filter(entry -> Entry.className(entry.info).equals(className))
                .reduce((lower, upper) -> upper);
    }

    boolean isRoot(IBinder token) {
        return living().indexOf(token) == 0;
    }

    /** Whether the activity can be seen: it is on top, or under nothing but dialogs and see-through activities. */
    boolean isVisible(Entry entry) {
        return inFront && !entry.finishing && above(entry).stream().noneMatch(upper -> upper.opaque);
    }

    void start(Entry entry) {
        int flags = entry.intent.getFlags();
        if (has(flags, Intent.FLAG_ACTIVITY_CLEAR_TASK) && has(flags, Intent.FLAG_ACTIVITY_NEW_TASK)) {
            living().forEach(this::cancel);
        }
        Optional<Entry> existing = topmost(Entry.className(entry.info));
        if (existing.isPresent() && reuse(existing.get(), entry)) {
            existing.get().newIntents.add(new ReferrerIntent(entry.intent, entry.info.packageName));
            cancel(entry);
        } else {
            entries.add(entry);
        }
        inFront = true;
    }

    void finish(Entry entry, int resultCode, @Nullable Intent data) {
        if (!entry.finishing && entry.caller != null) {
            entry.caller.answer(resultCode, data);
        }
        entry.finishing = true;
    }

    void cancel(Entry entry) {
        finish(entry, Activity.RESULT_CANCELED, null);
    }

    List<Entry> above(Entry entry) {
        List<Entry> living = living();
        return living.subList(living.indexOf(entry) + 1, living.size());
    }

    /** Clears the way to an instance that exists, if the new one asks for that, and says whether it will serve. */
    private boolean reuse(Entry existing, Entry wanted) {
        int flags = wanted.intent.getFlags();
        int mode = wanted.info.launchMode;
        boolean single = mode >= ActivityInfo.LAUNCH_SINGLE_TASK;
        boolean singleTop = mode == ActivityInfo.LAUNCH_SINGLE_TOP || has(flags, Intent.FLAG_ACTIVITY_SINGLE_TOP);
        if (single || has(flags, Intent.FLAG_ACTIVITY_CLEAR_TOP)) {
            above(existing).forEach(this::cancel);
            if (!single && !singleTop) {
                cancel(existing);
            }
            return !existing.finishing;
        }
        if (has(flags, Intent.FLAG_ACTIVITY_REORDER_TO_FRONT)) {
            entries.remove(existing);
            return entries.add(existing);
        }
        return singleTop && wanted.caller == null && above(existing).isEmpty();
    }

    private static boolean has(int flags, int flag) {
        return (flags & flag) != 0;
    }
}
