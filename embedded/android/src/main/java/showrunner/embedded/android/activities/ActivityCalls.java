package showrunner.embedded.android.activities;

import android.app.IActivityClientController;
import android.app.IRequestFinishCallback;
import android.content.ComponentName;
import android.content.Intent;
import android.os.IBinder;
import android.os.RemoteException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an activity asks of the system about itself. */
final class ActivityCalls extends IActivityClientController.Default {
    static final int TASK_ID = 1;

    private final BackStack stack;
    private final Lifecycles lifecycles;
    private final Consumer<Intent> starter;

    ActivityCalls(BackStack stack, Lifecycles lifecycles, Consumer<Intent> starter) {
        this.stack = stack;
        this.lifecycles = lifecycles;
        this.starter = starter;
    }

    @Override
    public boolean finishActivity(IBinder token, int resultCode, Intent data, int finishTask) {
        return change(token, entry -> stack.finish(entry, resultCode, data == null ? null : Parcels.carry(data)));
    }

    @Override
    public boolean finishActivityAffinity(IBinder token) {
        return change(
                token,
                entry -> stack.living()
                        .subList(0, stack.living().indexOf(entry) + 1)
                        .forEach(stack::cancel));
    }

    @Override
    public void finishSubActivity(IBinder token, String fragment, int requestCode) {
        change(
                token,
                entry -> stack.living().stream()
                        .filter(other -> new Entry.Caller(entry, fragment, requestCode).equals(other.caller))
                        .forEach(stack::cancel));
    }

    @Override
    public void onBackPressed(IBinder token, IRequestFinishCallback callback) throws RemoteException {
        if (token instanceof Entry entry && stack.isRoot(entry) && entry.intent.hasCategory(Intent.CATEGORY_LAUNCHER)) {
            moveActivityTaskToBack(token, true);
        } else {
            callback.requestFinish();
        }
    }

    @Override
    public boolean moveActivityTaskToBack(IBinder token, boolean evenIfNotRoot) {
        return (evenIfNotRoot || stack.isRoot(token)) && change(token, entry -> stack.inFront = false);
    }

    @Override
    public boolean navigateUpTo(IBinder token, Intent up, String type, int resultCode, Intent data) {
        Optional<Entry> parent =
                stack.topmost(Objects.requireNonNull(up.getComponent()).getClassName());
        change(token, entry -> stack.finish(entry, resultCode, data));
        parent.ifPresent(found -> starter.accept(new Intent(up).addFlags(Intent.FLAG_ACTIVITY_CLEAR_TOP)));
        return parent.isPresent();
    }

    @Override
    public void setRequestedOrientation(IBinder token, int orientation) {
        change(token, entry -> entry.orientation = orientation);
    }

    @Override
    public int getRequestedOrientation(IBinder token) {
        return token instanceof Entry entry ? entry.orientation : -1;
    }

    @Override
    public int getTaskForActivity(IBinder token, boolean onlyIfRoot) {
        return !onlyIfRoot || stack.isRoot(token) ? TASK_ID : -1;
    }

    @Override
    public boolean isTopOfTask(IBinder token) {
        return stack.top().filter(token::equals).isPresent();
    }

    @Override
    public boolean willActivityBeVisible(IBinder token) {
        return true;
    }

    @Override
    public @Nullable ComponentName getCallingActivity(IBinder token) {
        return token instanceof Entry entry && entry.caller != null
                ? entry.caller.entry().component()
                : null;
    }

    @Override
    public @Nullable String getCallingPackage(IBinder token) {
        ComponentName caller = getCallingActivity(token);
        return caller == null ? null : caller.getPackageName();
    }

    private boolean change(IBinder token, Consumer<Entry> change) {
        if (token instanceof Entry entry) {
            lifecycles.change(() -> change.accept(entry));
        }
        return token instanceof Entry;
    }
}
