<ripple
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:color="?android:attr/colorControlHighlight">
    <item>
        <shape>
            <solid android:color="?attr/card" />
            <corners android:radius="16dp" />
            <stroke android:width="1dp" android:color="?attr/line" />
        </shape>
    </item>
</ripple>
