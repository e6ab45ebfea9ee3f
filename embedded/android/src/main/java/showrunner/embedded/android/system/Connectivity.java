package showrunner.embedded.android.system;

import android.content.Context;
import android.content.Intent;
import android.net.ConnectivityManager;
import android.net.Network;
import android.net.NetworkCapabilities;
import android.net.NetworkInfo;
import android.provider.Settings;
import java.util.List;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowConnectivityManager;
import org.robolectric.shadows.ShadowNetworkInfo;

/** What the app is told about the network: Wi-Fi, on which no host answers, or airplane mode. */
@SuppressWarnings("deprecation")
public final class Connectivity {
    private final Context context;
    private final ConnectivityManager manager;
    private final ShadowConnectivityManager networks;
    private final Broadcasts broadcasts;
    private final Network wifi;

    public Connectivity(Context context, Broadcasts broadcasts, boolean airplaneMode) {
        this.context = context;
        this.broadcasts = broadcasts;
        manager = context.getSystemService(ConnectivityManager.class);
        networks = Shadow.extract(manager);
        set(false);
        wifi = manager.getActiveNetwork();
        networks.setNetworkCapabilities(wifi, capabilities());
        set(airplaneMode);
    }

    public void setAirplaneMode(boolean on) {
        if (on == (manager.getActiveNetworkInfo() == null)) {
            return;
        }
        set(on);
        broadcasts.announce(new Intent(Intent.ACTION_AIRPLANE_MODE_CHANGED).putExtra("state", on));
        broadcasts.announce(new Intent(ConnectivityManager.CONNECTIVITY_ACTION)
                .putExtra(ConnectivityManager.EXTRA_NETWORK_INFO, info(!on))
                .putExtra(ConnectivityManager.EXTRA_NO_CONNECTIVITY, on));
        for (ConnectivityManager.NetworkCallback callback : List.copyOf(networks.getNetworkCallbacks())) {
            if (on) {
                callback.onLost(wifi);
            } else {
                callback.onAvailable(wifi);
                callback.onCapabilitiesChanged(wifi, capabilities());
            }
        }
    }

    private void set(boolean airplaneMode) {
        Settings.Global.putInt(context.getContentResolver(), Settings.Global.AIRPLANE_MODE_ON, airplaneMode ? 1 : 0);
        networks.setActiveNetworkInfo(airplaneMode ? null : info(true));
        networks.setDefaultNetworkActive(!airplaneMode);
        networks.setNetworkInfo(ConnectivityManager.TYPE_WIFI, info(!airplaneMode));
    }

    private static NetworkInfo info(boolean connected) {
        return ShadowNetworkInfo.newInstance(
                connected ? NetworkInfo.DetailedState.CONNECTED : NetworkInfo.DetailedState.DISCONNECTED,
                ConnectivityManager.TYPE_WIFI,
                0,
                connected,
                connected ? NetworkInfo.State.CONNECTED : NetworkInfo.State.DISCONNECTED);
    }

    private static NetworkCapabilities capabilities() {
        return new NetworkCapabilities.Builder()
                .addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_VALIDATED)
                .addCapability(NetworkCapabilities.NET_CAPABILITY_NOT_METERED)
                .build();
    }
}
