<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form">
        <TextView
            android:id="@+id/place"
            style="@style/Text.Title"
            android:drawableStart="@drawable/ic_bookmark"
            android:drawablePadding="8dp"
            android:drawableTint="?attr/brand"
            android:gravity="center_vertical" />
        <EditText
            android:id="@+id/title"
            style="@style/Field"
            android:hint="@string/title"
            android:inputType="textCapSentences"
            android:layout_marginTop="12dp" />
        <EditText
            android:id="@+id/comment"
            style="@style/Field"
            android:hint="@string/comment_optional"
            android:inputType="textCapSentences"
            android:layout_marginTop="10dp" />
        <TextView android:id="@+id/error" style="@style/Text.Error" />
        <Button android:id="@+id/save" style="@style/Action.Primary" android:text="@string/save" />
    </LinearLayout>
</ScrollView>
