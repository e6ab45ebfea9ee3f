<selector xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:state_checked="true" android:color="?attr/onBrand" />
    <item android:color="?attr/ink" />
</selector>
