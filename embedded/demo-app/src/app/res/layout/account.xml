<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form">
        <LinearLayout android:id="@+id/sign_in_form" style="@style/Column">
            <TextView style="@style/Text.Body" android:text="@string/sign_in_text" android:textColor="?attr/inkSoft" />
            <EditText
                android:id="@+id/user_name"
                style="@style/Field"
                android:hint="@string/user_name"
                android:inputType="textNoSuggestions"
                android:layout_marginTop="12dp" />
            <EditText
                android:id="@+id/password"
                style="@style/Field"
                android:hint="@string/password"
                android:inputType="textPassword"
                android:layout_marginTop="10dp"
                android:fontFamily="sans-serif" />
            <TextView android:id="@+id/error" style="@style/Text.Error" />
            <Button android:id="@+id/sign_in" style="@style/Action.Primary" android:text="@string/sign_in" />
        </LinearLayout>
        <LinearLayout android:id="@+id/membership" style="@style/Column" android:gravity="center_horizontal">
            <ImageView
                style="@style/Cover"
                android:layout_width="88dp"
                android:layout_height="88dp"
                android:padding="20dp"
                android:background="@drawable/soft_circle"
                android:src="@drawable/ic_person"
                android:tint="?attr/brand" />
            <TextView
                android:id="@+id/member"
                style="@style/Text.Headline"
                android:layout_marginTop="8dp"
                android:gravity="center" />
            <TextView style="@style/Text.Body" android:text="@string/member_text" android:textColor="?attr/inkSoft" />
            <Button
                android:id="@+id/log_out"
                style="@style/Action.Soft"
                android:text="@string/log_out"
                android:layout_marginTop="20dp" />
        </LinearLayout>
    </LinearLayout>
</ScrollView>
