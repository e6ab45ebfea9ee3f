<inset xmlns:android="http://schemas.android.com/apk/res/android" android:inset="4dp">
    <ripple android:color="?android:attr/colorControlHighlight">
        <item>
            <shape android:shape="oval">
                <solid android:color="?attr/brandSoft" />
            </shape>
        </item>
    </ripple>
</inset>
