<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Row.Card">
    <ImageView android:id="@+id/cover" style="@style/Cover" />
    <LinearLayout style="@style/Column.Beside">
        <TextView android:id="@+id/title" style="@style/Text.Title" android:textSize="15sp" />
        <TextView android:id="@+id/details" style="@style/Text.Detail" />
    </LinearLayout>
    <ImageButton
        android:id="@+id/move_up"
        style="@style/Icon"
        android:src="@drawable/ic_up"
        android:contentDescription="@string/move_up"
        android:visibility="gone" />
    <ImageButton
        android:id="@+id/dequeue"
        style="@style/Icon"
        android:src="@drawable/ic_close"
        android:contentDescription="@string/dequeue"
        android:visibility="gone" />
    <ImageButton
        android:id="@+id/delete"
        style="@style/Icon"
        android:src="@drawable/ic_delete"
        android:contentDescription="@string/delete_download"
        android:visibility="gone" />
    <ImageButton
        android:id="@+id/play"
        style="@style/Icon.Play"
        android:src="@drawable/ic_play"
        android:contentDescription="@string/play" />
</LinearLayout>
