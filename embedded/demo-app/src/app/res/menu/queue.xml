<menu xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:id="@+id/clear_queue" android:title="@string/clear_queue" />
</menu>
