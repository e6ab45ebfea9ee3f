<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_height="match_parent">
    <LinearLayout
        android:id="@+id/refreshing"
        style="@style/Row"
        android:paddingHorizontal="20dp"
        android:paddingVertical="8dp"
        android:visibility="gone">
        <ProgressBar android:id="@+id/progress" android:layout_width="20dp" android:layout_height="20dp" />
        <TextView style="@style/Text.Detail" android:text="@string/refreshing" android:layout_marginStart="12dp" />
    </LinearLayout>
    <TextView
        android:id="@+id/trouble"
        style="@style/Text"
        android:layout_width="match_parent"
        android:layout_marginHorizontal="16dp"
        android:layout_marginBottom="6dp"
        android:padding="12dp"
        android:background="@drawable/soft"
        android:textSize="14sp"
        android:visibility="gone" />
    <TextView android:id="@+id/empty" style="@style/Text.Empty" android:text="@string/subscriptions_empty" />
    <ListView android:id="@+id/list" style="@style/List" />
</LinearLayout>
