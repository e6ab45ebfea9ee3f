<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <solid android:color="?attr/card" />
    <corners android:radius="12dp" />
    <stroke android:width="1dp" android:color="?attr/inkSoft" />
</shape>
