<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#FFD489"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#F2784B" android:pathData="M57,29 a13,13 0 1,0 26,0 a13,13 0 1,0 -26,0z" />
    <path android:fillColor="#56A596" android:pathData="M0,62L26,30l24,28 16,-12 34,22V80H0z" />
    <path android:fillColor="#1E5F63" android:pathData="M0,72H100 V86a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86z" />
    <path android:fillColor="#FFF8EC" android:pathData="M12,55h56c8,0 14,6 16,15H12z" />
    <path
        android:fillColor="#1E5F63"
        android:pathData="M17,59h9v5h-9z M30,59h9v5h-9z M43,59h9v5h-9z M56,59h9v5h-9z M69,59c3,0.5 6,2.500 8,5h-8z" />
    <path
        android:strokeColor="#FFD489"
        android:strokeWidth="2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M14,82h18 M42,82h44 M26,90h30" />
</vector>
