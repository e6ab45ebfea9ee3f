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
        android:pathData="M12,3l2.7,5.9 6.3,0.7 -4.7,4.3 1.3,6.3L12,17l-5.6,3.2 1.3,-6.3L3,9.6l6.3,-0.7z" />
</vector>
