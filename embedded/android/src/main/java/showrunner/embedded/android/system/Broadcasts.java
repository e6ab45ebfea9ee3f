package showrunner.embedded.android.system;

import android.app.Activity;
import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.content.IIntentReceiver;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.os.BatteryManager;
import android.os.Bundle;
import android.os.Process;
import android.os.RemoteException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Delivers broadcasts to registered receivers and to those of the manifest. Ordered ones go one receiver at a time. */
public final class Broadcasts {
    private final List<Registration> registered = new ArrayList<>();
    private final Map<String, Intent> sticky = new HashMap<>();
    private final Deque<Ordered> ordered = new ArrayDeque<>();
    private final IApplicationThread app;
    private final Packages packages;

    Broadcasts(IApplicationThread app, Packages packages) {
        this.app = app;
        this.packages = packages;
        sticky.put(
                Intent.ACTION_BATTERY_CHANGED,
                new Intent(Intent.ACTION_BATTERY_CHANGED)
                        .putExtra(BatteryManager.EXTRA_PRESENT, true)
                        .putExtra(BatteryManager.EXTRA_LEVEL, 80)
                        .putExtra(BatteryManager.EXTRA_SCALE, 100)
                        .putExtra(BatteryManager.EXTRA_STATUS, BatteryManager.BATTERY_STATUS_DISCHARGING));
    }

    /** Announces a change of the device's. */
    public void announce(Intent intent) {
        try {
            send(intent, null, false);
        } catch (RemoteException e) {
            throw e.rethrowFromSystemServer();
        }
    }

    synchronized @Nullable Intent register(@Nullable IIntentReceiver receiver, IntentFilter filter)
            throws RemoteException {
        List<Intent> present = sticky.values().stream()
                .filter(intent -> matches(filter, intent, null))
                .toList();
        if (receiver != null) {
            registered.add(new Registration(receiver, filter));
            for (Intent intent : present) {
                receiver.performReceive(new Intent(intent), Activity.RESULT_OK, null, null, false, true, 0);
            }
        }
        return present.isEmpty() ? null : new Intent(present.get(0));
    }

    synchronized void unregister(IIntentReceiver receiver) {
        registered.removeIf(registration -> registration.receiver == receiver);
    }

    synchronized void send(Intent intent, @Nullable String type, boolean sticks) throws RemoteException {
        if (sticks) {
            sticky.put(String.valueOf(intent.getAction()), new Intent(intent));
        }
        for (Delivery delivery : deliveries(intent, type, false)) {
            delivery.deliver(new Result(Activity.RESULT_OK, null, null));
        }
    }

    synchronized void sendInOrder(Intent intent, @Nullable String type, Result first, @Nullable IIntentReceiver last)
            throws RemoteException {
        ordered.add(new Ordered(new Intent(intent), new ArrayDeque<>(deliveries(intent, type, true)), first, last));
        if (ordered.size() == 1) {
            passOn(first, false);
        }
    }

    /** A receiver of the ordered broadcast in hand has finished with this result. */
    synchronized void passOn(Result result, boolean abort) throws RemoteException {
        Ordered broadcast = ordered.peek();
        if (broadcast == null) {
            return;
        }
        if (!abort && !broadcast.left.isEmpty()) {
            broadcast.left.remove().deliver(result);
            return;
        }
        ordered.remove();
        if (broadcast.last != null) {
            broadcast.last.performReceive(broadcast.intent, result.code, result.data, result.extras, false, false, 0);
        }
        if (!ordered.isEmpty()) {
            passOn(ordered.element().first, false);
        }
    }

    private List<Delivery> deliveries(Intent intent, @Nullable String type, boolean inOrder) {
        var deliveries = new ArrayList<Delivery>();
        Intent sent = new Intent(intent);
        registered.stream()
                .filter(registration -> intent.getComponent() == null && matches(registration.filter, intent, type))
                .sorted(Comparator.comparingInt(registration -> -registration.filter.getPriority()))
                .forEach(registration -> deliveries.add(result -> registration.receiver.performReceive(
                        new Intent(sent), result.code, result.data, result.extras, inOrder, false, 0)));
        for (ActivityInfo receiver : packages.receivers(intent)) {
            deliveries.add(result -> app.scheduleReceiver(
                    new Intent(sent).setComponent(receiver.getComponentName()),
                    receiver,
                    null,
                    result.code,
                    result.data,
                    result.extras,
                    inOrder,
                    !inOrder,
                    0,
                    ActivityManager.PROCESS_STATE_TOP,
                    Process.myUid(),
                    packages.app()));
        }
        return deliveries;
    }

    private static boolean matches(IntentFilter filter, Intent intent, @Nullable String type) {
        return intent.getAction() != null
                && filter.match(
                                intent.getAction(),
                                type,
                                intent.getScheme(),
                                intent.getData(),
                                intent.getCategories(),
                                "")
                        >= 0;
    }

    record Result(int code, @Nullable String data, @Nullable Bundle extras) {}

    private record Registration(IIntentReceiver receiver, IntentFilter filter) {}

    private record Ordered(
            Intent intent,
            Deque<Delivery> left,
            Result first,
            @Nullable IIntentReceiver last) {}

    private interface Delivery {
        void deliver(Result result) throws RemoteException;
    }
}
