<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_enabled="false" android:color="?attr/inkSoft" />
    <item android:color="?attr/onBrand" />
</selector>
