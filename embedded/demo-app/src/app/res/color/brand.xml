<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_enabled="false" android:color="?attr/inkSoft" android:alpha="0.55" />
    <item android:color="?attr/brand" />
</selector>
