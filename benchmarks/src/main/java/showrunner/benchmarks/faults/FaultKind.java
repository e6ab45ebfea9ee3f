package showrunner.benchmarks.faults;

import java.util.Locale;
import java.util.stream.Stream;

/** What can be planted. */
public enum FaultKind {
    /** A database insert, update or delete does nothing, and reports success. */
    LOST_WRITE(new SkippedCall(".*/(SQLiteDatabase;->(insert|update|delete|replace)\\w*\\(.*"
            + "|SQLiteDatabase;->execSQL\\(Ljava/lang/String;\\[.*"
            + "|(Support)?SQLiteStatement;->execute(Insert|UpdateDelete)?\\(.*"
            + "|ContentResolver;->(update|delete)\\(.*)")),
    LOST_PREFERENCE(new SkippedCall("Landroid/content/SharedPreferences\\$Editor;->put.*")),
    STALE_LIST(new SkippedCall(
            ".*;->(notify(DataSetChanged|Item\\w+|Change)|changeCursor|set(List)?Adapter|submitList)\\(.*\\)V"
                    + "|.*Cursor;->requery\\(\\)Z")),
    DEAD_HANDLER(new EarlyReturn()),
    FLIPPED_LOGIC(new FlippedOperator()),
    SWAPPED_STRING(new SwappedString()),
    LOST_STATE(new ClearedState());

    private final Rewrite rewrite;

    FaultKind(Rewrite rewrite) {
        this.rewrite = rewrite;
    }

    public static FaultKind of(String word) {
        return Stream.of(values())
                .filter(kind -> kind.word().equals(word))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("No kind of fault is called \"" + word + "\". Use one of "
                                + Stream.of(values()).map(FaultKind::word).toList() + "."));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it is meant to change what is shown and leave the way through the app as it was. */
    public boolean changesOnlyValues() {
        return this == FLIPPED_LOGIC || this == SWAPPED_STRING;
    }

    Rewrite rewrite() {
        return rewrite;
    }
}
