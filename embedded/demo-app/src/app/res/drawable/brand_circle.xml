<ripple
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:color="?android:attr/colorControlHighlight">
    <item>
        <shape android:shape="oval">
            <solid android:color="?attr/brand" />
        </shape>
    </item>
</ripple>
