<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout android:id="@+id/figures" style="@style/Column.Form" android:paddingVertical="4dp">
        <LinearLayout style="@style/Column.Setting" android:background="@drawable/soft">
            <TextView style="@style/Text.Detail" android:text="@string/time_listened" />
            <TextView
                android:id="@+id/time_listened"
                style="@style/Text.Headline"
                android:textSize="36sp"
                android:textColor="?attr/brand" />
        </LinearLayout>
        <LinearLayout style="@style/Column.Setting">
            <TextView style="@style/Text.Detail" android:text="@string/started" />
            <TextView android:id="@+id/started" style="@style/Text.Headline" />
        </LinearLayout>
        <LinearLayout style="@style/Column.Setting">
            <TextView style="@style/Text.Detail" android:text="@string/finished" />
            <TextView android:id="@+id/finished" style="@style/Text.Headline" />
        </LinearLayout>
    </LinearLayout>
</ScrollView>
