<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Row.Card">
    <ImageView android:id="@+id/cover" style="@style/Cover" />
    <LinearLayout style="@style/Column.Beside">
        <TextView android:id="@+id/title" style="@style/Text.Title" />
        <TextView android:id="@+id/details" style="@style/Text.Detail" />
        <TextView android:id="@+id/comment" style="@style/Text.Detail" android:textColor="?attr/ink" />
    </LinearLayout>
    <ImageButton
        android:id="@+id/delete"
        style="@style/Icon"
        android:src="@drawable/ic_delete"
        android:contentDescription="@string/delete_bookmark" />
</LinearLayout>
