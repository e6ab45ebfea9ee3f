<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#FBDDE0"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#FFF3F0" android:pathData="M14,48 a36,36 0 1,0 72,0 a36,36 0 1,0 -72,0z" />
    <path
        android:strokeColor="#2F7D55"
        android:strokeWidth="3.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M50,46v40" />
    <path
        android:fillColor="#3F9C68"
        android:pathData="M50,78C36,78 28,70 27,58c14,0 22,7 23,20z M50,72c1,-11 9,-17 22,-17c-1,11 -9,17 -22,17z" />
    <path android:fillColor="#E04472" android:pathData="M35,20l9,8 6,-11 6,11 9,-8v16a15,15 0 0,1 -30,0z" />
    <path
        android:fillColor="#7A4B35"
        android:pathData="M0,86Q50,74 100,86 V86a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86z" />
</vector>
