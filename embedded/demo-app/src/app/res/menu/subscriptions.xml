<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item
        android:id="@+id/refresh"
        android:title="@string/refresh"
        android:icon="@drawable/ic_refresh"
        android:showAsAction="always" />
    <item
        android:id="@+id/add_podcast"
        android:title="@string/add_podcast"
        android:icon="@drawable/ic_add"
        android:showAsAction="always" />
    <item android:id="@+id/sort" android:title="@string/sort" />
</menu>
