package org.example.probe;

import android.app.Fragment;
import android.app.WallpaperManager;
import android.content.BroadcastReceiver;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.database.Cursor;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.net.wifi.WifiManager;
import android.provider.ContactsContract;
import android.provider.MediaStore;

/** What an app asks of the air around a phone, and of what else is installed on it. */
final class Signals extends BroadcastReceiver implements LocationListener {
    private final ProbeActivity app;

    Signals(ProbeActivity app) {
        this.app = app;
    }

    boolean use(String what) throws Exception {
        switch (what) {
            case "scan":
                app.registerReceiver(this, new IntentFilter(WifiManager.SCAN_RESULTS_AVAILABLE_ACTION));
                app.getSystemService(WifiManager.class).startScan();
                return true;
            case "position":
                app.getSystemService(LocationManager.class).requestLocationUpdates("gps", 1000, 0, this);
                return true;
            case "wallpaper":
                app.show(WallpaperManager.getInstance(app).getDrawable() != null);
                return true;
            case "photos":
                String[] columns = {"_id, max(datetaken) AS latest"};
                Cursor photos = app.getContentResolver()
                        .query(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, columns, null, null, null);
                photos.getColumnIndexOrThrow("latest");
                app.show(photos.getCount() + " rows");
                return true;
            case "grid":
                int[][] grid = new int[2][3];
                app.show(grid.length * grid[0].length);
                return true;
            case "play-services":
                app.getPackageManager().getPackageInfo("com.google.android.gms", 0);
                return true;
            case "add-contact":
                app.getContentResolver().insert(ContactsContract.RawContacts.CONTENT_URI, new ContentValues());
                return true;
            case "misspelt":
                Fragment.instantiate(app, "org.example.probe.Misspelt");
                return true;
            default:
                return false;
        }
    }

    @Override
    public void onReceive(Context context, Intent intent) {
        app.show(app.getSystemService(WifiManager.class).getScanResults().size() + " networks");
    }

    @Override
    public void onLocationChanged(Location position) {
        app.show((int) position.getLatitude() + " north");
    }
}
