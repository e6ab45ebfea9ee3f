<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_height="match_parent">
    <TextView
        android:id="@+id/summary"
        style="@style/Text.Section"
        android:layout_marginHorizontal="20dp"
        android:layout_marginTop="4dp" />
    <TextView android:id="@+id/empty" style="@style/Text.Empty" />
    <ListView android:id="@+id/list" style="@style/List" />
</LinearLayout>
