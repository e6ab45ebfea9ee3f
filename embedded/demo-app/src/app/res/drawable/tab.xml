<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_selected="true">
        <inset android:insetLeft="2dp" android:insetRight="2dp" android:insetTop="5dp" android:insetBottom="5dp">
            <shape>
                <solid android:color="?attr/brandSoft" />
                <corners android:radius="16dp" />
            </shape>
        </inset>
    </item>
</selector>
