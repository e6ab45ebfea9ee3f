<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#C8402F"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#DB5A3C" android:pathData="M12,52 a38,38 0 1,0 76,0 a38,38 0 1,0 -76,0z" />
    <path
        android:strokeColor="#FFE9CF"
        android:strokeWidth="3.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M37,42c-7,-8 6,-10 0,-19 M50,42c-7,-9 6,-14 0,-25 M63,42c-7,-8 6,-10 0,-19" />
    <path android:fillColor="#FFF4E4" android:pathData="M21,51h58a29,28 0 0,1 -18,26v5H39v-5A29,28 0 0,1 21,51z" />
    <path android:fillColor="#27354F" android:pathData="M22,58h56l-2.2,6H24.2z" />
</vector>
