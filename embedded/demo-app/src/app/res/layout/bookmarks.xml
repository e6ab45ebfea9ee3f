<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_height="match_parent">
    <Button
        android:id="@+id/add_bookmark"
        style="@style/Action.Soft"
        android:text="@string/add_bookmark"
        android:layout_marginHorizontal="16dp"
        android:layout_marginVertical="4dp"
        android:drawableStart="@drawable/ic_add" />
    <TextView android:id="@+id/empty" style="@style/Text.Empty" android:text="@string/bookmarks_empty" />
    <ListView android:id="@+id/list" style="@style/List" />
</LinearLayout>
