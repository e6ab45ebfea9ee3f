package org.example.probe;

import android.Manifest;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.SharedPreferences;
import android.content.res.Configuration;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.net.ConnectivityManager;
import android.net.Uri;
import android.os.Environment;
import android.widget.ArrayAdapter;
import android.widget.ListView;
import android.widget.TextView;
import java.io.File;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Timer;
import java.util.TimerTask;

/** What an app asks of Android and of the JDK. */
final class Platform {
    private final ProbeActivity app;

    Platform(ProbeActivity app) {
        this.app = app;
    }

    boolean use(String what, String argument) throws Exception {
        switch (what) {
            case "count":
                count();
                return true;
            case "service":
                echo();
                return true;
            case "result":
                app.startActivityForResult(new Intent(app, AnsweringActivity.class), 1);
                return true;
            case "pick":
                app.startActivityForResult(new Intent(Intent.ACTION_PICK, Uri.parse("content://media/images")), 1);
                return true;
            case "browse":
                browseOnEveryReturn();
                return true;
            case "permission":
                app.requestPermissions(new String[] {Manifest.permission.CAMERA}, 1);
                return true;
            case "timer":
                ringInAMinute();
                return true;
            case "pattern":
                app.show("abc".matches("(?#a comment)(?<all_of_it>\\p{Latin}+)"));
                return true;
            case "conditions":
                Configuration look = app.getResources().getConfiguration();
                boolean online = app.getSystemService(ConnectivityManager.class).getActiveNetworkInfo() != null;
                app.show(look.isNightModeActive() + " " + look.fontScale + " " + online);
                return true;
            case "connect":
                new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), Integer.parseInt(argument)).close();
                app.show("connected");
                return true;
            case "find":
                app.show(new File(argument).exists());
                return true;
            case "menu-key":
                app.getApplicationInfo().targetSdkVersion = 10;
                return true;
            case "card":
                app.show(Environment.getExternalStorageDirectory());
                return true;
            case "list":
                shrinkAList();
                return true;
            default:
                return false;
        }
    }

    private void count() {
        SharedPreferences preferences = app.getPreferences(Context.MODE_PRIVATE);
        preferences.edit().putInt("count", preferences.getInt("count", 0) + 1).apply();
        SQLiteDatabase database = app.openOrCreateDatabase("counts", Context.MODE_PRIVATE, null);
        database.execSQL("CREATE TABLE IF NOT EXISTS counts (one)");
        database.execSQL("INSERT INTO counts VALUES (1)");
        app.show(preferences.getInt("count", 0) + " " + DatabaseUtils.queryNumEntries(database, "counts"));
    }

    private void browseOnEveryReturn() {
        final Intent page = new Intent(Intent.ACTION_VIEW, Uri.parse("https://example.org/"));
        app.wheneverResumed(new Runnable() {
            private int returns;

            @Override
            public void run() {
                app.show("back " + ++returns);
                app.startActivity(page);
            }
        });
        app.startActivity(page);
    }

    private void echo() {
        BroadcastReceiver receiver = new BroadcastReceiver() {
            @Override
            public void onReceive(Context context, Intent intent) {
                app.show(intent.getAction());
            }
        };
        app.registerReceiver(receiver, new IntentFilter("echo"), Context.RECEIVER_NOT_EXPORTED);
        app.startService(new Intent(app, EchoService.class));
    }

    private void ringInAMinute() {
        TimerTask ring = new TimerTask() {
            @Override
            public void run() {
                app.show("rang");
            }
        };
        new Timer().schedule(ring, 60_000);
        app.show("set");
    }

    /** The rows go at many different moments between two frames, so that some screenshot falls before a layout. */
    private void shrinkAList() {
        final ArrayAdapter<String> rows = new ArrayAdapter<>(app, android.R.layout.simple_list_item_1);
        ListView list = new ListView(app);
        list.addHeaderView(new TextView(app));
        list.setAdapter(rows);
        app.add(list);
        for (int i = 1; i <= 6; i++) {
            rows.add("row");
            Runnable shrink = new Runnable() {
                @Override
                public void run() {
                    rows.remove("row");
                    app.show(rows.isEmpty() ? "empty" : "shrinking");
                }
            };
            list.postDelayed(shrink, i * 331L);
        }
    }
}
