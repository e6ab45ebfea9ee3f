package showrunner.embedded.android.system;

import android.app.ActivityManager;
import android.app.ContentProviderHolder;
import android.app.IActivityManager;
import android.app.IApplicationThread;
import android.app.IServiceConnection;
import android.content.ComponentName;
import android.content.IIntentReceiver;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.PackageManager;
import android.os.Bundle;
import android.os.IBinder;
import android.os.RemoteException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system's "activity" service, which despite its name serves everything but activities. */
public final class Components extends IActivityManager.Default {
    private final Services services;
    private final Broadcasts broadcasts;
    private final Permissions permissions;
    private final SystemProviders providers;

    public Components(IApplicationThread app, Packages packages, Permissions permissions, SystemProviders providers) {
        services = new Services(app, packages);
        broadcasts = new Broadcasts(app, packages);
        this.permissions = permissions;
        this.providers = providers;
    }

    public Broadcasts broadcasts() {
        return broadcasts;
    }

    @Override
    public int checkPermission(String permission, int pid, int uid) {
        return permissions.isGranted(permission) ? PackageManager.PERMISSION_GRANTED : PackageManager.PERMISSION_DENIED;
    }

    @Override
    public int checkPermissionForDevice(String permission, int pid, int uid, int device) {
        return checkPermission(permission, pid, uid);
    }

    @Override
    public @Nullable ContentProviderHolder getContentProvider(
            IApplicationThread app, String caller, String authority, int user, boolean stable) {
        return providers.find(authority).orElse(null);
    }

    @Override
    public @Nullable ComponentName startService(
            IApplicationThread app,
            Intent intent,
            String type,
            boolean foreground,
            String caller,
            String feature,
            int user)
            throws RemoteException {
        return services.start(intent);
    }

    @Override
    public int stopService(IApplicationThread app, Intent intent, String type, int user) throws RemoteException {
        return services.stop(intent) ? 1 : 0;
    }

    @Override
    public boolean stopServiceToken(ComponentName name, IBinder token, int startId) throws RemoteException {
        return services.stop(name, startId);
    }

    @Override
    public int bindServiceInstance(
            IApplicationThread app,
            IBinder activity,
            Intent intent,
            String type,
            IServiceConnection connection,
            long flags,
            String instance,
            String caller,
            int user)
            throws RemoteException {
        return services.bind(intent, connection, flags) ? 1 : 0;
    }

    @Override
    public void publishService(IBinder token, Intent intent, IBinder binder) throws RemoteException {
        services.publish(token, intent, binder);
    }

    @Override
    public boolean unbindService(IServiceConnection connection) throws RemoteException {
        services.unbind(connection);
        return true;
    }

    @Override
    public List<ActivityManager.RunningServiceInfo> getServices(int most, int flags) {
        return services.list();
    }

    @Override
    public @Nullable Intent registerReceiverWithFeature(
            IApplicationThread app,
            String caller,
            String feature,
            String id,
            IIntentReceiver receiver,
            IntentFilter filter,
            String permission,
            int user,
            int flags)
            throws RemoteException {
        return broadcasts.register(receiver, filter);
    }

    @Override
    public void unregisterReceiver(IIntentReceiver receiver) {
        broadcasts.unregister(receiver);
    }

    @Override
    public int broadcastIntentWithFeature(
            IApplicationThread app,
            String feature,
            Intent intent,
            String type,
            IIntentReceiver last,
            int code,
            String data,
            Bundle extras,
            String[] required,
            String[] excluded,
            String[] excludedPackages,
            int operation,
            Bundle options,
            boolean inOrder,
            boolean sticky,
            int user)
            throws RemoteException {
        if (inOrder) {
            broadcasts.sendInOrder(intent, type, new Broadcasts.Result(code, data, extras), last);
        } else {
            broadcasts.send(intent, type, sticky);
        }
        return ActivityManager.BROADCAST_SUCCESS;
    }

    @Override
    public void finishReceiver(IBinder receiver, int code, String data, Bundle extras, boolean abort, int flags)
            throws RemoteException {
        broadcasts.passOn(new Broadcasts.Result(code, data, extras), abort);
    }
}
