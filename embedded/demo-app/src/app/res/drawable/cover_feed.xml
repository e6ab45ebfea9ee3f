<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#F08A3C"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#FFF" android:pathData="M24,69 a7,7 0 1,0 14,0 a7,7 0 1,0 -14,0z" />
    <path
        android:strokeColor="#FFF"
        android:strokeWidth="8"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M29,46a25,25 0 0,1 25,25 M29,27a44,44 0 0,1 44,44" />
</vector>
