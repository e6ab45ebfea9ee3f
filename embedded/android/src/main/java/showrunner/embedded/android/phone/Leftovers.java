package showrunner.embedded.android.phone;

import android.database.sqlite.SQLiteDatabase;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.robolectric.internal.ClassTracker;
import org.robolectric.util.ReflectionHelpers;
import showrunner.embedded.android.sandbox.WordTable;

/** What a real process would lose by dying, and Robolectric's own reset leaves behind. */
final class Leftovers {
    private Leftovers() {}

    static void closeDatabases() {
        Map<SQLiteDatabase, ?> open = ReflectionHelpers.getStaticField(SQLiteDatabase.class, "sActiveDatabases");
        List<SQLiteDatabase> databases;
        synchronized (open) {
            databases = List.copyOf(open.keySet());
        }
        for (SQLiteDatabase database : databases) {
            // A transaction that a crash left open would keep its lock on the file.
            while (database.isOpen() && database.inTransaction()) {
                database.endTransaction();
            }
            ReflectionHelpers.callInstanceMethod(SQLiteDatabase.class, database, "onAllReferencesReleased");
        }
    }

    static void clear() {
        Thread.setDefaultUncaughtExceptionHandler(null);
        ClassLoader framework = Leftovers.class.getClassLoader();
        for (List<String> words : WordTable.read(Leftovers.class, "leftovers.txt")) {
            if (((ClassTracker) framework).isClassLoaded(words.get(0))) {
                Class<?> owner = ReflectionHelpers.loadClass(framework, words.get(0));
                words.stream().skip(1).forEach(field -> clear(owner, field));
            }
        }
    }

    private static void clear(Class<?> owner, String field) {
        Object value = ReflectionHelpers.getStaticField(owner, field);
        if (value instanceof Map<?, ?> map) {
            map.clear();
        } else if (value instanceof Collection<?> collection) {
            collection.clear();
        } else if (value instanceof ThreadLocal<?> local) {
            local.remove();
        } else {
            ReflectionHelpers.setStaticField(owner, field, null);
        }
    }
}
