<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout
        style="@style/Column"
        android:paddingHorizontal="12dp"
        android:paddingTop="4dp"
        android:paddingBottom="12dp">
        <ImageView
            android:id="@+id/cover"
            style="@style/Cover"
            android:layout_width="match_parent"
            android:layout_height="120dp"
            android:layout_weight="1"
            android:layout_marginBottom="14dp" />
        <include layout="@layout/player_controls" />
        <include layout="@layout/player_timer" />
    </LinearLayout>
</ScrollView>
