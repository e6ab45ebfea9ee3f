<ripple
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:color="?android:attr/colorControlHighlight">
    <item>
        <selector>
            <item android:state_enabled="false">
                <shape>
                    <solid android:color="?attr/line" />
                    <corners android:radius="24dp" />
                </shape>
            </item>
            <item>
                <shape>
                    <solid android:color="?attr/brand" />
                    <corners android:radius="24dp" />
                </shape>
            </item>
        </selector>
    </item>
</ripple>
