<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#1C2461"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#2B3585" android:pathData="M12,52 a38,38 0 1,0 76,0 a38,38 0 1,0 -76,0z" />
    <path
        android:fillColor="#FFF"
        android:pathData="M14.6,18 a1.4,1.4 0 1,0 2.8,0 a1.4,1.4 0 1,0 -2.8,0z M80,16 a2,2 0 1,0 4,0 a2,2 0 1,0 -4,0z M86.8,72 a1.2,1.2 0 1,0 2.4,0 a1.2,1.2 0 1,0 -2.4,0z M12.4,80 a1.6,1.6 0 1,0 3.2,0 a1.6,1.6 0 1,0 -3.2,0z M64.9,88 a1.1,1.1 0 1,0 2.2,0 a1.1,1.1 0 1,0 -2.2,0z M35,10 a1,1 0 1,0 2,0 a1,1 0 1,0 -2,0z" />
    <path
        android:strokeColor="#FFE2B0"
        android:strokeWidth="3"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M32,49C4,66 14,78 55,63C92,48 96,32 66,38" />
    <path android:fillColor="#FF9A62" android:pathData="M30,51 a20,20 0 1,0 40,0 a20,20 0 1,0 -40,0z" />
    <path
        android:strokeColor="#FFE2B0"
        android:strokeWidth="3"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M17,66C21,72 37,70 55,63C70,57 82,49 85,42" />
</vector>
