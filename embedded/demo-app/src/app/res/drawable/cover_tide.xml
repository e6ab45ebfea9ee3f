<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#CDEFF5"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#FFC857" android:pathData="M18,32 a14,14 0 1,0 28,0 a14,14 0 1,0 -28,0z" />
    <path
        android:fillColor="#5CC0DB"
        android:pathData="M0,54q12.500,-10 25,0t25,0t25,0t25,0 V86a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86z" />
    <path
        android:fillColor="#2589BD"
        android:pathData="M0,68q12.500,10 25,0t25,0t25,0t25,0 V86a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86z" />
    <path
        android:fillColor="#17507F"
        android:pathData="M0,84q12.500,-10 25,0t25,0t25,0t25,0 V86a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86z" />
    <path
        android:strokeColor="#17507F"
        android:strokeWidth="2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M62,26q5,-5 9,1q4,-6 9,-1" />
</vector>
