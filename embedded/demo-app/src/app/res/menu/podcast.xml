<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:id="@+id/rename" android:title="@string/rename" />
    <item android:id="@+id/mark_all_played" android:title="@string/mark_all_played" />
    <item android:id="@+id/share" android:title="@string/share" />
</menu>
