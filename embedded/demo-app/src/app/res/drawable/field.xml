<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_focused="true">
        <shape>
            <solid android:color="?attr/card" />
            <corners android:radius="14dp" />
            <stroke android:width="1dp" android:color="?attr/brand" />
        </shape>
    </item>
    <item>
        <shape>
            <solid android:color="?attr/card" />
            <corners android:radius="14dp" />
            <stroke android:width="1dp" android:color="?attr/line" />
        </shape>
    </item>
</selector>
