package showrunner.embedded.android.system;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.app.IServiceConnection;
import android.app.ServiceStartArgs;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ParceledListSlice;
import android.content.pm.ServiceInfo;
import android.content.res.CompatibilityInfo;
import android.os.Binder;
import android.os.IBinder;
import android.os.RemoteException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts, binds and stops the app's services. One lives while it is started or a client asked for it to be created. */
final class Services {
    private static final int STATE = ActivityManager.PROCESS_STATE_TOP;

    private final Map<ComponentName, Running> running = new HashMap<>();
    private final List<Client> clients = new ArrayList<>();
    private final IApplicationThread app;
    private final Packages packages;

    Services(IApplicationThread app, Packages packages) {
        this.app = app;
        this.packages = packages;
    }

    synchronized @Nullable ComponentName start(Intent intent) throws RemoteException {
        Optional<ServiceInfo> info = packages.service(intent);
        if (info.isEmpty()) {
            return null;
        }
        Running service = create(info.get());
        service.started = true;
        var arguments = new ServiceStartArgs(false, ++service.lastStartId, 0, new Intent(intent));
        app.scheduleServiceArgs(service, new ParceledListSlice<>(List.of(arguments)));
        return service.name;
    }

    synchronized boolean stop(Intent intent) throws RemoteException {
        Optional<ServiceInfo> info = packages.service(intent);
        return info.isPresent() && stop(info.get().getComponentName(), -1);
    }

    synchronized boolean stop(ComponentName name, int startId) throws RemoteException {
        Running service = running.get(name);
        if (service == null || (startId >= 0 && startId != service.lastStartId)) {
            return false;
        }
        service.started = false;
        destroyIfUnwanted(service);
        return true;
    }

    synchronized boolean bind(Intent intent, IServiceConnection connection, long flags) throws RemoteException {
        Optional<ServiceInfo> info = packages.service(intent);
        if (info.isEmpty()) {
            return false;
        }
        boolean creates = (flags & Context.BIND_AUTO_CREATE) != 0;
        var client = new Client(info.get().getComponentName(), new Intent(intent), connection, creates);
        Running service = creates ? create(info.get()) : running.get(client.service);
        clients.add(client);
        if (service != null) {
            connect(service, client);
        }
        return true;
    }

    synchronized void publish(IBinder token, Intent intent, @Nullable IBinder binder) throws RemoteException {
        Running service = (Running) token;
        service.binders.put(new Intent.FilterComparison(intent), Optional.ofNullable(binder));
        for (Client client : clientsOf(service)) {
            if (client.intent.filterEquals(intent)) {
                client.connection.connected(service.name, binder, false);
            }
        }
    }

    synchronized void unbind(IServiceConnection connection) throws RemoteException {
        for (Client client : List.copyOf(clients)) {
            Running service = running.get(client.service);
            if (client.connection == connection && clients.remove(client) && service != null) {
                if (clientsOf(service).stream().noneMatch(other -> other.intent.filterEquals(client.intent))) {
                    app.scheduleUnbindService(service, client.intent);
                }
                destroyIfUnwanted(service);
            }
        }
    }

    synchronized List<ActivityManager.RunningServiceInfo> list() {
        return running.values().stream()
                .map(service -> {
                    var info = new ActivityManager.RunningServiceInfo();
                    info.service = service.name;
                    info.process = service.name.getPackageName();
                    info.started = service.started;
                    return info;
                })
                .toList();
    }

    private Running create(ServiceInfo info) throws RemoteException {
        Running service = running.get(info.getComponentName());
        if (service == null) {
            service = new Running(info.getComponentName());
            running.put(service.name, service);
            app.scheduleCreateService(service, info, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO, STATE);
            for (Client waiting : clientsOf(service)) {
                connect(service, waiting);
            }
        }
        return service;
    }

    private void connect(Running service, Client client) throws RemoteException {
        var key = new Intent.FilterComparison(client.intent);
        Optional<IBinder> published = service.binders.get(key);
        if (published != null) {
            client.connection.connected(service.name, published.orElse(null), false);
        } else if (!service.asked.contains(key)) {
            service.asked.add(key);
            app.scheduleBindService(service, client.intent, false, STATE, 0);
        }
    }

    private void destroyIfUnwanted(Running service) throws RemoteException {
        if (!service.started && clientsOf(service).stream().noneMatch(Client::keepsAlive)) {
            running.remove(service.name);
            for (Client client : clientsOf(service)) {
                client.connection.connected(service.name, null, true);
            }
            app.scheduleStopService(service);
        }
    }

    private List<Client> clientsOf(Running service) {
        return clients.stream()
                .filter(client -> client.service.equals(service.name))
                .toList();
    }

    private record Client(ComponentName service, Intent intent, IServiceConnection connection, boolean keepsAlive) {}

    private static final class Running extends Binder {
        final ComponentName name;
        final List<Intent.FilterComparison> asked = new ArrayList<>();
        final Map<Intent.FilterComparison, Optional<IBinder>> binders = new HashMap<>();
        boolean started;
        int lastStartId;

        Running(ComponentName name) {
            this.name = name;
        }
    }
}
