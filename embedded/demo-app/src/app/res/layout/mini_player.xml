<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/mini_player"
    style="@style/Row"
    android:layout_marginHorizontal="8dp"
    android:layout_marginVertical="6dp"
    android:paddingHorizontal="8dp"
    android:paddingVertical="4dp"
    android:background="@drawable/soft"
    android:contentDescription="@string/open_player"
    android:visibility="gone">
    <ImageView
        android:id="@+id/mini_cover"
        style="@style/Cover"
        android:layout_width="40dp"
        android:layout_height="40dp" />
    <LinearLayout style="@style/Column.Beside">
        <TextView
            android:id="@+id/mini_title"
            style="@style/Text.Title"
            android:maxLines="1"
            android:textSize="14sp" />
        <TextView android:id="@+id/mini_podcast" style="@style/Text.Detail" android:maxLines="1" />
    </LinearLayout>
    <ImageButton
        android:id="@+id/mini_play"
        style="@style/Icon.Play"
        android:src="@drawable/ic_play"
        android:contentDescription="@string/play" />
</LinearLayout>
