<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/timer"
    style="@style/Row"
    android:layout_margin="4dp"
    android:paddingStart="12dp"
    android:background="@drawable/soft"
    android:visibility="gone">
    <TextView
        android:id="@+id/timer_left"
        style="@style/Text"
        android:layout_width="0dp"
        android:layout_weight="1"
        android:textSize="14sp" />
    <Button
        android:id="@+id/cancel_timer"
        style="@style/Action.Soft"
        android:text="@string/cancel_timer"
        android:paddingHorizontal="10dp" />
</LinearLayout>
