<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form">
        <TextView style="@style/Text.Body" android:text="@string/add_podcast_text" android:textColor="?attr/inkSoft" />
        <EditText
            android:id="@+id/address"
            style="@style/Field"
            android:hint="@string/address"
            android:inputType="textUri"
            android:layout_marginTop="12dp" />
        <EditText
            android:id="@+id/name"
            style="@style/Field"
            android:hint="@string/name_optional"
            android:inputType="textCapWords"
            android:layout_marginTop="10dp" />
        <EditText
            android:id="@+id/description"
            style="@style/Field"
            android:hint="@string/description_optional"
            android:inputType="textCapSentences"
            android:layout_marginTop="10dp" />
        <TextView android:id="@+id/error" style="@style/Text.Error" />
        <Button android:id="@+id/subscribe" style="@style/Action.Primary" android:text="@string/subscribe" />
    </LinearLayout>
</ScrollView>
