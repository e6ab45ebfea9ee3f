<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Row.Card">
    <ImageView android:id="@+id/cover" style="@style/Cover" android:layout_width="68dp" android:layout_height="68dp" />
    <LinearLayout style="@style/Column.Beside">
        <TextView android:id="@+id/title" style="@style/Text.Title" android:textSize="17sp" />
        <TextView android:id="@+id/author" style="@style/Text.Detail" />
    </LinearLayout>
    <TextView
        android:id="@+id/badge"
        style="@style/Text.Detail"
        android:layout_marginStart="6dp"
        android:paddingHorizontal="8dp"
        android:paddingVertical="4dp"
        android:background="@drawable/soft"
        android:textColor="?attr/brand"
        android:textSize="12sp" />
</LinearLayout>
