package org.example.soapbox.data;

import android.content.ContentValues;
import android.content.Context;
import android.database.sqlite.SQLiteDatabase;
import java.io.IOException;
import java.util.Scanner;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The fictional podcasts in the asset catalogue.json, whose keys are the tables' columns. */
final class Catalogue {
    private Catalogue() {}

    static void copy(Context context, SQLiteDatabase db) {
        try (Scanner asset = new Scanner(context.getAssets().open("catalogue.json"), "UTF-8")) {
            JSONArray podcasts = new JSONArray(asset.useDelimiter("\\A").next());
            for (int i = 0; i < podcasts.length(); i++) {
                JSONObject podcast = podcasts.getJSONObject(i);
                JSONArray episodes = (JSONArray) podcast.remove("episodes");
                long id = db.insertOrThrow("podcast", null, columns(podcast));
                for (int j = 0; j < episodes.length(); j++) {
                    db.insertOrThrow(
                            "episode", null, columns(episodes.getJSONObject(j).put("podcast", id)));
                }
            }
        } catch (IOException | JSONException e) {
            throw new IllegalStateException("The catalogue is unreadable", e);
        }
    }

    private static ContentValues columns(JSONObject row) throws JSONException {
        ContentValues values = new ContentValues();
        JSONArray names = row.names();
        for (int i = 0; i < names.length(); i++) {
            values.put(names.getString(i), row.getString(names.getString(i)));
        }
        return values;
    }
}
