<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form" android:paddingVertical="4dp">
        <TextView style="@style/Text.Body" android:text="@string/add_podcast_text" android:textColor="?attr/inkSoft" />
        <EditText
            android:id="@+id/address"
            style="@style/Field"
            android:hint="@string/address"
            android:inputType="textUri"
            android:layout_marginTop="8dp" />
        <LinearLayout style="@style/Row" android:layout_marginTop="10dp">
            <EditText
                android:id="@+id/name"
                style="@style/Field"
                android:hint="@string/name_optional"
                android:inputType="textCapWords"
                android:layout_width="0dp"
                android:layout_weight="1" />
            <EditText
                android:id="@+id/description"
                style="@style/Field"
                android:hint="@string/description_optional"
                android:inputType="textCapSentences"
                android:layout_width="0dp"
                android:layout_weight="1"
                android:layout_marginStart="10dp" />
        </LinearLayout>
        <TextView android:id="@+id/error" style="@style/Text.Error" />
        <Button android:id="@+id/subscribe" style="@style/Action.Primary" android:text="@string/subscribe" />
    </LinearLayout>
</ScrollView>
