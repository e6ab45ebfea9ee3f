<ListView xmlns:android="http://schemas.android.com/apk/res/android" android:id="@+id/list" style="@style/List" />
