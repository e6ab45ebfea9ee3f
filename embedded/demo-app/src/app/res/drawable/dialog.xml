<inset xmlns:android="http://schemas.android.com/apk/res/android" android:inset="16dp">
    <shape>
        <solid android:color="?attr/card" />
        <corners android:radius="24dp" />
    </shape>
</inset>
