package showrunner.embedded.android.activities;

import android.app.Activity;
import android.app.ActivityManager;
import android.app.IActivityClientController;
import android.app.IActivityTaskManager;
import android.app.IApplicationThread;
import android.app.ProfilerInfo;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.pm.PackageManager;
import android.content.res.Resources;
import android.content.res.TypedArray;
import android.os.Bundle;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.system.Packages;
import showrunner.embedded.android.system.Permissions;
import showrunner.embedded.android.windows.Look;
import showrunner.embedded.android.windows.Windows;

/** The system's "activity_task" service. Another app that is asked for opens and is left at once, with no result. */
public final class Activities extends IActivityTaskManager.Default {
    private final BackStack stack = new BackStack();
    private final Context context;
    private final Packages packages;
    private final Permissions permissions;
    private final Consumer<String> handovers;
    private final Lifecycles lifecycles;
    private final ActivityCalls calls;

    public Activities(
            IApplicationThread app,
            Context context,
            Packages packages,
            Permissions permissions,
            Look look,
            Consumer<String> handovers) {
        this.context = context;
        this.packages = packages;
        this.permissions = permissions;
        this.handovers = handovers;
        lifecycles = new Lifecycles(stack, new Transactions(app), look);
        calls = new ActivityCalls(stack, lifecycles, intent -> start(intent, null, null));
    }

    public Windows.Owners windowOwners() {
        return lifecycles;
    }

    /** The class of the activity that the user sees, if the app is in front. */
    public Optional<String> inFront() {
        return stack.top().filter(top -> stack.inFront).map(top -> Entry.className(top.info));
    }

    /** Does what the launcher's icon does. */
    public void launch() {
        if (stack.top().isPresent()) {
            lifecycles.change(() -> stack.inFront = true);
        } else {
            packages.launcherIntent().ifPresent(intent -> start(intent, null, null));
        }
    }

    public void home() {
        lifecycles.change(() -> stack.inFront = false);
    }

    public void hold(Look look) {
        lifecycles.hold(look);
    }

    @Override
    public IActivityClientController getActivityClientController() {
        return calls;
    }

    @Override
    public int startActivity(
            IApplicationThread app,
            String from,
            String feature,
            Intent intent,
            String type,
            IBinder source,
            String fragment,
            int requestCode,
            int flags,
            ProfilerInfo profiler,
            Bundle options) {
        Entry.Caller caller = null;
        if (source instanceof Entry entry && requestCode >= 0) {
            caller = new Entry.Caller(entry, fragment, requestCode);
        } else if (source instanceof Entry entry && (intent.getFlags() & Intent.FLAG_ACTIVITY_FORWARD_RESULT) != 0) {
            caller = entry.caller;
            entry.caller = null;
        }
        return start(intent, type, caller);
    }

    @Override
    public int startActivities(
            IApplicationThread app,
            String from,
            String feature,
            Intent[] intents,
            String[] types,
            IBinder source,
            Bundle options,
            int user) {
        int result = ActivityManager.START_SUCCESS;
        for (int i = 0; i < intents.length && result == ActivityManager.START_SUCCESS; i++) {
            result = start(intents[i], types[i], null);
        }
        return result;
    }

    @Override
    public List<ActivityManager.RunningTaskInfo> getTasks(int most, boolean visibleOnly, boolean extras, int display) {
        List<Entry> living = stack.living();
        if (living.isEmpty()) {
            return List.of();
        }
        var task = new ActivityManager.RunningTaskInfo();
        task.taskId = ActivityCalls.TASK_ID;
        task.numActivities = living.size();
        task.baseActivity = living.get(0).component();
        task.topActivity = living.get(living.size() - 1).component();
        return List.of(task);
    }

    private int start(Intent intent, @Nullable String type, Entry.@Nullable Caller caller) {
        if (PackageManager.ACTION_REQUEST_PERMISSIONS.equals(intent.getAction()) && caller != null) {
            prompt(intent, caller);
            return ActivityManager.START_SUCCESS;
        }
        Optional<ActivityInfo> own = packages.activity(intent, type);
        if (own.isPresent()) {
            Intent carried = Parcels.carry(intent).setComponent(own.get().getComponentName());
            var entry = new Entry(carried, own.get(), isOpaque(own.get()), caller);
            lifecycles.change(() -> stack.start(entry));
        } else if (packages.otherAppAnswers(intent, type)) {
            handOver(intent, caller);
        } else {
            return intent.getComponent() == null
                    ? ActivityManager.START_INTENT_NOT_RESOLVED
                    : ActivityManager.START_CLASS_NOT_FOUND;
        }
        return ActivityManager.START_SUCCESS;
    }

    private void prompt(Intent request, Entry.Caller caller) {
        var prompt = new PermissionPrompt(context, permissions, request, answer -> {
            lifecycles.change(() -> caller.answer(Activity.RESULT_OK, answer));
            lifecycles.prompted(false);
        });
        // Posted, so that an activity which asks as it is created is resumed first.
        new Handler(Looper.getMainLooper()).post(() -> {
            lifecycles.prompted(true);
            prompt.show();
        });
    }

    private void handOver(Intent intent, Entry.@Nullable Caller caller) {
        Intent chosen = intent.getParcelableExtra(Intent.EXTRA_INTENT, Intent.class);
        Intent shown = chosen == null ? intent : chosen;
        String data = shown.getDataString() == null ? shown.getType() : shown.getDataString();
        handovers.accept(shown.getAction() + (data == null ? "" : " " + data));
        if (intent.hasCategory(Intent.CATEGORY_HOME)) {
            home();
        } else if (caller != null) {
            lifecycles.change(() -> caller.answer(Activity.RESULT_CANCELED, null));
        } else {
            lifecycles.coverBriefly();
        }
    }

    private boolean isOpaque(ActivityInfo info) {
        Resources.Theme theme = context.getResources().newTheme();
        theme.applyStyle(info.getThemeResource(), true);
        TypedArray style = theme.obtainStyledAttributes(
                new int[] {android.R.attr.windowIsFloating, android.R.attr.windowIsTranslucent});
        boolean seeThrough = style.getBoolean(0, false) || style.getBoolean(1, false);
        style.recycle();
        return !seeThrough;
    }
}
