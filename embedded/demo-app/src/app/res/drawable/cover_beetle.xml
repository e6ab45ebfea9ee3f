<vector
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="240dp"
    android:height="240dp"
    android:viewportWidth="100"
    android:viewportHeight="100">
    <path
        android:fillColor="#BFE3A0"
        android:pathData="M14,0h72a14,14 0 0,1 14,14v72a14,14 0 0,1 -14,14H14A14,14 0 0,1 0,86V14A14,14 0 0,1 14,0z" />
    <path android:fillColor="#8CC97A" android:pathData="M12,88C6,40 40,10 90,10C92,60 60,94 12,88z" />
    <path
        android:strokeColor="#23302A"
        android:strokeWidth="2.5"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M45,29l-6,-9 M55,29l6,-9" />
    <path android:fillColor="#23302A" android:pathData="M40,35 a10,10 0 1,0 20,0 a10,10 0 1,0 -20,0z" />
    <path android:fillColor="#E5483C" android:pathData="M28,56 a22,22 0 1,0 44,0 a22,22 0 1,0 -44,0z" />
    <path
        android:strokeColor="#23302A"
        android:strokeWidth="2"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:pathData="M50,34v43" />
    <path
        android:fillColor="#23302A"
        android:pathData="M36.4,48 a3.6,3.6 0 1,0 7.2,0 a3.6,3.6 0 1,0 -7.2,0z M56.4,48 a3.6,3.6 0 1,0 7.2,0 a3.6,3.6 0 1,0 -7.2,0z M32.8,61 a4.2,4.2 0 1,0 8.4,0 a4.2,4.2 0 1,0 -8.4,0z M58.8,61 a4.2,4.2 0 1,0 8.4,0 a4.2,4.2 0 1,0 -8.4,0z M41.6,70 a2.4,2.4 0 1,0 4.8,0 a2.4,2.4 0 1,0 -4.8,0z M53.6,70 a2.4,2.4 0 1,0 4.8,0 a2.4,2.4 0 1,0 -4.8,0z" />
</vector>
