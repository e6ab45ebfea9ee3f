<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column">
    <LinearLayout style="@style/Row">
        <ImageView
            android:id="@+id/podcast_cover"
            style="@style/Cover"
            android:layout_width="64dp"
            android:layout_height="64dp" />
        <LinearLayout style="@style/Column.Beside">
            <TextView
                android:id="@+id/podcast_title"
                style="@style/Text.Headline"
                android:maxLines="1"
                android:textSize="20sp" />
            <TextView android:id="@+id/podcast_author" style="@style/Text.Detail" android:maxLines="1" />
            <TextView
                android:id="@+id/podcast_about"
                style="@style/Text.Detail"
                android:maxLines="1"
                android:textColor="?attr/ink" />
        </LinearLayout>
        <Button android:id="@+id/subscribe" style="@style/Action.Soft" android:layout_marginStart="8dp" />
    </LinearLayout>
    <RadioGroup android:id="@+id/filters" style="@style/Row" android:layout_marginTop="8dp">
        <RadioButton android:id="@+id/filter_all" style="@style/Chip" android:text="@string/all" />
        <RadioButton android:id="@+id/filter_unplayed" style="@style/Chip" android:text="@string/unplayed" />
        <RadioButton android:id="@+id/filter_downloaded" style="@style/Chip" android:text="@string/downloaded" />
    </RadioGroup>
    <TextView
        android:id="@+id/no_episodes"
        style="@style/Text.Empty"
        android:text="@string/no_episodes"
        android:padding="20dp" />
</LinearLayout>
