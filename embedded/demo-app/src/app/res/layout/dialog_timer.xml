<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:paddingHorizontal="24dp"
    android:paddingTop="16dp">
    <EditText
        android:id="@+id/minutes"
        style="@style/Field"
        android:hint="@string/timer_minutes"
        android:inputType="number"
        android:tag="field" />
    <TextView android:id="@+id/error" style="@style/Text.Error" />
</LinearLayout>
