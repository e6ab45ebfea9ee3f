<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form" android:paddingVertical="4dp">
        <TextView
            android:id="@+id/bonus"
            style="@style/Text.Entry"
            android:text="@string/bonus"
            android:drawableStart="@drawable/ic_star" />
        <TextView
            android:id="@+id/downloads"
            style="@style/Text.Entry"
            android:text="@string/downloads"
            android:drawableStart="@drawable/ic_download" />
        <TextView
            android:id="@+id/favorites"
            style="@style/Text.Entry"
            android:text="@string/favorites"
            android:drawableStart="@drawable/ic_favorite" />
        <TextView
            android:id="@+id/bookmarks"
            style="@style/Text.Entry"
            android:text="@string/bookmarks"
            android:drawableStart="@drawable/ic_bookmark" />
        <TextView
            android:id="@+id/history"
            style="@style/Text.Entry"
            android:text="@string/history"
            android:drawableStart="@drawable/ic_history" />
        <TextView
            android:id="@+id/statistics"
            style="@style/Text.Entry"
            android:text="@string/statistics"
            android:drawableStart="@drawable/ic_statistics" />
    </LinearLayout>
</ScrollView>
