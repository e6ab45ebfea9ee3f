package org.example.soapbox.data;

import android.content.Context;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteOpenHelper;

/** The tables, filled from the catalogue on a clean install. */
public final class Database extends SQLiteOpenHelper {
    private final Context context;

    public Database(Context context) {
        super(context, "soapbox.db", null, 1);
        this.context = context;
    }

    /** The columns subscribed, queued, favorite and heard hold a rank in their list, or 0 for "not in it". */
    @Override
    public void onCreate(SQLiteDatabase db) {
        db.execSQL("CREATE TABLE podcast (id INTEGER PRIMARY KEY, title TEXT UNIQUE, author TEXT, about TEXT,"
                + " address TEXT UNIQUE, cover TEXT, members INT DEFAULT 0, subscribed INT DEFAULT 0,"
                + " unplayed INT DEFAULT 0, found INT DEFAULT 0)");
        db.execSQL("CREATE TABLE episode (id INTEGER PRIMARY KEY, podcast INT, title TEXT, published TEXT,"
                + " minutes INT, notes TEXT, position INT DEFAULT 0, played INT DEFAULT 0, download INT DEFAULT 0,"
                + " queued INT DEFAULT 0, favorite INT DEFAULT 0, heard INT DEFAULT 0)");
        db.execSQL("CREATE TABLE bookmark (id INTEGER PRIMARY KEY, episode INT, minute INT, title TEXT, comment TEXT)");
        Catalogue.copy(context, db);
        db.execSQL(Episodes.RECOUNT);
    }

    @Override
    public void onUpgrade(SQLiteDatabase db, int from, int to) {
        throw new IllegalStateException("There is one version of the database, not " + to);
    }

    void run(String sql, Object... arguments) {
        getWritableDatabase().execSQL(sql, arguments);
    }

    Cursor query(String sql, String... arguments) {
        return getReadableDatabase().rawQuery(sql, arguments);
    }

    static String text(Cursor row, String column) {
        return row.getString(row.getColumnIndexOrThrow(column));
    }

    static int number(Cursor row, String column) {
        return row.getInt(row.getColumnIndexOrThrow(column));
    }
}
