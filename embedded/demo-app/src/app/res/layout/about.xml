<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form" android:gravity="center_horizontal" android:paddingHorizontal="32dp">
        <ImageView
            android:id="@+id/cover"
            style="@style/Cover"
            android:layout_width="96dp"
            android:layout_height="96dp"
            android:src="@drawable/cover_backstage" />
        <TextView style="@style/Text.Headline" android:text="@string/app_name" android:layout_marginTop="12dp" />
        <TextView android:id="@+id/version" style="@style/Text.Detail" />
        <TextView
            style="@style/Text.Body"
            android:text="@string/about_text"
            android:layout_marginTop="16dp"
            android:gravity="center" />
    </LinearLayout>
</ScrollView>
