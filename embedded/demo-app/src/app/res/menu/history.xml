<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item
        android:id="@+id/clear_history"
        android:title="@string/clear_history"
        android:icon="@drawable/ic_delete"
        android:showAsAction="always" />
</menu>
