package showrunner.embedded.android.system;

import android.content.Context;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.net.wifi.ScanResult;
import android.os.SystemClock;
import java.util.List;
import java.util.function.LongSupplier;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowLocationManager;
import org.robolectric.shadows.ShadowWifiManager;

/** What the phone picks up from the air: two Wi-Fi networks, and a position that never changes. */
@SuppressWarnings("deprecation")
public final class Radios {
    private static final List<String> PROVIDERS =
            List.of(LocationManager.GPS_PROVIDER, LocationManager.NETWORK_PROVIDER);
    private static final double GREENWICH_LATITUDE = 51.4779;
    private static final double GREENWICH_LONGITUDE = -0.0015;
    private static final float ACCURACY_METRES = 8;

    private final ShadowLocationManager positions;
    private final LongSupplier timeOfDay;
    private List<LocationListener> answered = List.of();

    public Radios(Context context, LongSupplier timeOfDay) {
        this.timeOfDay = timeOfDay;
        Shadow.<ShadowWifiManager>extract(SharedServices.share(context, Context.WIFI_SERVICE))
                .setScanResults(List.of(
                        network("Home", "02:00:00:00:00:01", 2437, -48),
                        network("Neighbours", "02:00:00:00:00:02", 5180, -76)));
        positions = Shadow.extract(SharedServices.share(context, Context.LOCATION_SERVICE));
        positions.setLocationEnabled(true);
        for (String provider : PROVIDERS) {
            positions.setProviderEnabled(provider, true);
            positions.setLastKnownLocation(provider, position(provider));
        }
    }

    /** Gives the position to those who have begun to listen for it. */
    public void answerListeners() {
        List<LocationListener> listening = positions.getLocationUpdateListeners();
        boolean newcomers = !answered.containsAll(listening);
        answered = listening;
        if (newcomers) {
            PROVIDERS.forEach(provider -> positions.simulateLocation(position(provider)));
        }
    }

    private Location position(String provider) {
        var position = new Location(provider);
        position.setLatitude(GREENWICH_LATITUDE);
        position.setLongitude(GREENWICH_LONGITUDE);
        position.setAccuracy(ACCURACY_METRES);
        position.setTime(timeOfDay.getAsLong());
        position.setElapsedRealtimeNanos(SystemClock.elapsedRealtimeNanos());
        return position;
    }

    private static ScanResult network(String name, String address, int megahertz, int strength) {
        var network = new ScanResult();
        network.SSID = name;
        network.BSSID = address;
        network.capabilities = "[WPA2-PSK-CCMP][ESS]";
        network.frequency = megahertz;
        network.centerFreq0 = megahertz;
        network.level = strength;
        return network;
    }
}
