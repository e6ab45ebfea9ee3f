<ripple
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:color="?android:attr/colorControlHighlight">
    <item>
        <shape>
            <solid android:color="?attr/brandSoft" />
            <corners android:radius="16dp" />
        </shape>
    </item>
</ripple>
