<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Column"
    android:layout_height="match_parent">
    <LinearLayout style="@style/Row" android:paddingHorizontal="16dp" android:paddingVertical="4dp">
        <EditText
            android:id="@+id/query"
            style="@style/Field"
            android:hint="@string/search_hint"
            android:inputType="text"
            android:layout_width="0dp"
            android:layout_weight="1"
            android:imeOptions="actionSearch|flagNoExtractUi"
            android:drawableStart="@drawable/ic_search"
            android:drawablePadding="12dp" />
        <ImageButton
            android:id="@+id/clear"
            style="@style/Icon"
            android:src="@drawable/ic_close"
            android:contentDescription="@string/clear_search"
            android:layout_marginStart="4dp" />
    </LinearLayout>
    <TextView
        android:id="@+id/summary"
        style="@style/Text.Section"
        android:layout_marginHorizontal="20dp"
        android:layout_marginTop="4dp" />
    <ProgressBar
        android:id="@+id/progress"
        android:layout_width="wrap_content"
        android:layout_height="wrap_content"
        android:layout_gravity="center_horizontal"
        android:layout_marginTop="48dp"
        android:visibility="gone" />
    <TextView android:id="@+id/empty" style="@style/Text.Empty" android:text="@string/no_results" />
    <ListView android:id="@+id/list" style="@style/List" />
</LinearLayout>
