<LinearLayout
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true"
    android:focusableInTouchMode="true"
    android:orientation="vertical">
    <TextView android:id="@+id/status" style="@style/Row" android:padding="12dp" android:text="Ready" />
    <EditText
        android:id="@+id/field"
        style="@style/Row"
        android:hint="Some words"
        android:importantForAutofill="no"
        android:inputType="textNoSuggestions" />
    <LinearLayout style="@style/Row">
        <Button android:id="@+id/tap" style="@style/Cell" android:text="Tap" />
        <Button android:id="@+id/twice" style="@style/Cell" android:text="Twice" />
        <Button android:id="@+id/toast" style="@style/Cell" android:text="Toast" />
    </LinearLayout>
    <LinearLayout style="@style/Row">
        <Button android:id="@+id/crash" style="@style/Cell" android:text="Crash" />
        <Button android:id="@+id/freeze" style="@style/Cell" android:text="Freeze" />
    </LinearLayout>
    <Space android:layout_width="0dp" android:layout_height="0dp" android:layout_weight="1" />
    <Button android:id="@+id/bottom" style="@style/Row" android:layout_marginBottom="72dp" android:text="Bottom" />
</LinearLayout>
