<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Row"
    android:layout_height="match_parent"
    android:paddingHorizontal="12dp">
    <LinearLayout
        style="@style/Column"
        android:layout_width="0dp"
        android:layout_height="match_parent"
        android:layout_weight="2"
        android:paddingBottom="8dp">
        <ImageView
            android:id="@+id/cover"
            style="@style/Cover"
            android:layout_width="match_parent"
            android:layout_height="0dp"
            android:layout_weight="1"
            android:layout_marginBottom="4dp" />
        <include layout="@layout/player_timer" />
    </LinearLayout>
    <ScrollView
        android:id="@+id/scroll"
        style="@style/Scroll"
        android:layout_width="0dp"
        android:layout_weight="3"
        android:layout_marginStart="8dp">
        <include layout="@layout/player_controls" />
    </ScrollView>
</LinearLayout>
