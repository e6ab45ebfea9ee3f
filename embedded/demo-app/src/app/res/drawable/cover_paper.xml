<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#34495E"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#D9C7A3" android:pathData="M20,26l44,-10 13,56 -44,10z" />
    <path android:fillColor="#FFF8E8" android:pathData="M30,22h46v60H30z" />
    <path
        android:strokeColor="#8896A5"
        android:strokeWidth="2.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M38,34h30 M38,43h30 M38,52h18" />
    <path android:fillColor="#C8402F" android:pathData="M57,69 a8,8 0 1,0 16,0 a8,8 0 1,0 -16,0z" />
    <path
        android:strokeColor="#FFF8E8"
        android:strokeWidth="1.2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M60.5,69 a4.5,4.5 0 1,0 9,0 a4.5,4.5 0 1,0 -9,0z" />
</vector>
