<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_checked="true">
        <shape>
            <solid android:color="?attr/brand" />
            <corners android:radius="24dp" />
        </shape>
    </item>
    <item>
        <shape>
            <solid android:color="?attr/card" />
            <corners android:radius="24dp" />
            <stroke android:width="1dp" android:color="?attr/line" />
        </shape>
    </item>
</selector>
