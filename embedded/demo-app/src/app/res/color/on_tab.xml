<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_selected="true" android:color="?attr/brand" />
    <item android:color="?attr/inkSoft" />
</selector>
