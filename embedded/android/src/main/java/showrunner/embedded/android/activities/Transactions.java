package showrunner.embedded.android.activities;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.app.servertransaction.ActivityConfigurationChangeItem;
import android.app.servertransaction.ActivityRelaunchItem;
import android.app.servertransaction.ActivityResultItem;
import android.app.servertransaction.ClientTransaction;
import android.app.servertransaction.ClientTransactionItem;
import android.app.servertransaction.ConfigurationChangeItem;
import android.app.servertransaction.DestroyActivityItem;
import android.app.servertransaction.LaunchActivityItem;
import android.app.servertransaction.NewIntentItem;
import android.app.servertransaction.PauseActivityItem;
import android.app.servertransaction.ResumeActivityItem;
import android.app.servertransaction.StopActivityItem;
import android.app.servertransaction.TopResumedActivityChangeItem;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.hardware.display.DisplayManagerGlobal;
import android.os.Binder;
import android.os.RemoteException;
import android.util.MergedConfiguration;
import android.view.Display;
import android.view.DisplayInfo;
import android.window.ActivityWindowInfo;
import java.util.ArrayList;
import java.util.List;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;
import showrunner.embedded.android.windows.Look;

/** The orders that a system server sends to an app's main thread. Each is queued there, not carried out at once. */
final class Transactions {
    private final IApplicationThread app;
    private int configurations = 1;

    Transactions(IApplicationThread app) {
        this.app = app;
    }

    void changeDisplay(Look look) {
        DisplayManagerGlobal displays = DisplayManagerGlobal.getInstance();
        DisplayInfo display = displays.getDisplayInfo(Display.DEFAULT_DISPLAY);
        display.appWidth = look.bounds().width();
        display.appHeight = look.bounds().height();
        display.logicalWidth = display.appWidth;
        display.logicalHeight = display.appHeight;
        display.rotation = look.rotation();
        ReflectionHelpers.callInstanceMethod(
                Shadow.extract(displays),
                "changeDisplay",
                ClassParameter.from(int.class, Display.DEFAULT_DISPLAY),
                ClassParameter.from(DisplayInfo.class, display));
        configurations++;
        send(List.of(ConfigurationChangeItem.obtain(numbered(look), 0)));
    }

    /** Creates the activity, gives it the look if it has another, hands it its mail, and leaves it resumed or paused. */
    void show(Entry entry, Look look, boolean resumed) {
        var items = new ArrayList<ClientTransactionItem>();
        var results = new ArrayList<>(entry.results);
        var intents = new ArrayList<>(entry.newIntents);
        if (entry.state == Entry.State.NEW) {
            items.add(LaunchActivityItem.obtain(
                    entry,
                    entry.intent,
                    System.identityHashCode(entry),
                    entry.info,
                    numbered(look),
                    numbered(look),
                    0,
                    entry.info.packageName,
                    null,
                    ActivityManager.PROCESS_STATE_TOP,
                    null,
                    null,
                    results,
                    intents,
                    null,
                    true,
                    null,
                    new Binder(),
                    null,
                    new Binder(),
                    false,
                    null,
                    new Binder(),
                    new ActivityWindowInfo()));
        } else if (unhandledChanges(entry, look) != 0) {
            var configuration = new MergedConfiguration(numbered(look), numbered(look));
            items.add(ActivityRelaunchItem.obtain(
                    entry,
                    results,
                    intents,
                    unhandledChanges(entry, look),
                    configuration,
                    false,
                    new ActivityWindowInfo()));
        } else {
            if (!entry.look.equals(look)) {
                items.add(ActivityConfigurationChangeItem.obtain(entry, numbered(look), new ActivityWindowInfo()));
            }
            if (!results.isEmpty()) {
                items.add(ActivityResultItem.obtain(entry, results));
            }
            if (!intents.isEmpty()) {
                items.add(NewIntentItem.obtain(entry, intents, false));
            }
        }
        if (!resumed) {
            items.add(PauseActivityItem.obtain(entry));
        } else if (entry.state != Entry.State.RESUMED) {
            items.add(ResumeActivityItem.obtain(entry, false, false));
            items.add(TopResumedActivityChangeItem.obtain(entry, true));
        } else if (unhandledChanges(entry, look) != 0) {
            items.add(ResumeActivityItem.obtain(entry, false, false));
        }
        entry.results.clear();
        entry.newIntents.clear();
        entry.look = look;
        entry.state = resumed ? Entry.State.RESUMED : Entry.State.PAUSED;
        send(items);
    }

    void pause(Entry entry, boolean userLeaving) {
        entry.state = Entry.State.PAUSED;
        send(List.of(
                TopResumedActivityChangeItem.obtain(entry, false),
                PauseActivityItem.obtain(entry, entry.finishing, userLeaving, true, false)));
    }

    void stop(Entry entry) {
        entry.state = Entry.State.STOPPED;
        send(List.of(StopActivityItem.obtain(entry)));
    }

    void destroy(Entry entry) {
        send(List.of(DestroyActivityItem.obtain(entry, true)));
    }

    private static int unhandledChanges(Entry entry, Look look) {
        int changes = entry.look.configuration().diff(look.configuration()) & ~ActivityInfo.CONFIG_WINDOW_CONFIGURATION;
        return (changes & ~entry.info.getRealConfigChanged()) == 0 ? 0 : changes;
    }

    private Configuration numbered(Look look) {
        Configuration configuration = look.configuration();
        configuration.seq = configurations;
        return configuration;
    }

    private void send(List<ClientTransactionItem> items) {
        ClientTransaction transaction = ClientTransaction.obtain(app);
        items.forEach(transaction::addTransactionItem);
        try {
            transaction.schedule();
        } catch (RemoteException e) {
            throw e.rethrowFromSystemServer();
        }
    }
}
