<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#5B3FD0"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#7459E6" android:pathData="M12,50 a38,38 0 1,0 76,0 a38,38 0 1,0 -76,0z" />
    <path android:fillColor="#FFF" android:pathData="M41,29a9,9 0 0,1 18,0v19a9,9 0 0,1 -18,0z" />
    <path
        android:strokeColor="#FFF"
        android:strokeWidth="4"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M32,47a18,18 0 0,0 36,0 M50,66v11 M40,78h20" />
    <path
        android:strokeColor="#FFC857"
        android:strokeWidth="3"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M22,36q-4,11 0,22 M78,36q4,11 0,22" />
</vector>
