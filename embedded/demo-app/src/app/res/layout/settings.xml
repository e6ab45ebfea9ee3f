<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form" android:paddingVertical="4dp">
        <LinearLayout android:id="@+id/account" style="@style/Column.Setting">
            <TextView style="@style/Text.Title" android:text="@string/account" />
            <TextView android:id="@+id/account_state" style="@style/Text.Detail" />
        </LinearLayout>
        <TextView style="@style/Text.Section" android:text="@string/appearance" android:layout_marginStart="4dp" />
        <Switch android:id="@+id/dark_theme" style="@style/Text.Entry" android:text="@string/dark_theme" />
        <TextView style="@style/Text.Section" android:text="@string/playback" android:layout_marginStart="4dp" />
        <Switch android:id="@+id/continuous" style="@style/Text.Entry" android:text="@string/continuous" />
        <LinearLayout android:id="@+id/skip" style="@style/Column.Setting">
            <TextView style="@style/Text.Title" android:text="@string/skip_interval" />
            <TextView android:id="@+id/skip_state" style="@style/Text.Detail" />
        </LinearLayout>
        <TextView
            android:id="@+id/about"
            style="@style/Text.Entry"
            android:text="@string/about"
            android:layout_marginTop="12dp" />
    </LinearLayout>
</ScrollView>
