<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24"
    android:tint="?attr/ink">
    <path
        android:strokeColor="#FFF"
        android:strokeWidth="2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M12,20C5,15 3,11.5 3,9a4.6,4.6 0 0,1 9,-1.5A4.6,4.6 0 0,1 21,9c0,2.5 -2,6 -9,11z" />
</vector>
