package showrunner.embedded.android.system;

import android.app.ContentProviderHolder;
import android.content.ContentProvider;
import android.content.ContentUris;
import android.content.ContentValues;
import android.content.Context;
import android.content.SearchRecentSuggestionsProvider;
import android.content.pm.ProviderInfo;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.provider.BaseColumns;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The providers that every phone has, as on a phone with no contacts, events or media. What is put in is not kept. */
public final class SystemProviders {
    private static final Set<String> AUTHORITIES = Set.of(
            "com.android.contacts",
            "contacts",
            "com.android.calendar",
            "media",
            "call_log",
            "sms",
            "mms",
            "mms-sms",
            "downloads",
            "user_dictionary",
            "settings",
            "telephony");

    private final Context context;
    private final Consumer<String> lacked;

    /** @param lacked is told when something is put in, since a phone would have kept it */
    public SystemProviders(Context context, Consumer<String> lacked) {
        this.context = context;
        this.lacked = lacked;
    }

    Optional<ContentProviderHolder> find(String authority) {
        if (!AUTHORITIES.contains(authority)) {
            return Optional.empty();
        }
        var info = new ProviderInfo();
        info.authority = authority;
        info.name = authority;
        info.packageName = "android";
        info.applicationInfo = context.getApplicationInfo();
        ContentProvider provider = new Empty(lacked);
        provider.attachInfo(context, info);
        var holder = new ContentProviderHolder(info);
        holder.provider = provider.getIContentProvider();
        holder.noReleaseNeeded = true;
        return Optional.of(holder);
    }

    /** It extends a concrete provider because javac cannot extend the instrumented {@link ContentProvider}. */
    private static final class Empty extends SearchRecentSuggestionsProvider {
        private final AtomicLong rows = new AtomicLong();
        private final Consumer<String> lacked;

        Empty(Consumer<String> lacked) {
            this.lacked = lacked;
        }

        @Override
        public boolean onCreate() {
            return true;
        }

        @Override
        public Cursor query(Uri uri, String @Nullable [] columns, String where, String[] arguments, String order) {
            return new MatrixCursor(columns == null ? new String[] {BaseColumns._ID} : columns) {
                /** Columns may have been asked for in any form that SQL allows, or not at all. None is ever read. */
                @Override
                public int getColumnIndex(String name) {
                    return Math.max(0, super.getColumnIndex(name));
                }
            };
        }

        @Override
        public @Nullable String getType(Uri uri) {
            return null;
        }

        @Override
        public Uri insert(Uri uri, ContentValues values) {
            lacked.accept("a store for what the app puts into content://" + uri.getAuthority());
            return ContentUris.withAppendedId(uri, rows.incrementAndGet());
        }

        @Override
        public int update(Uri uri, ContentValues values, String where, String[] arguments) {
            return 0;
        }

        @Override
        public int delete(Uri uri, String where, String[] arguments) {
            return 0;
        }
    }
}
