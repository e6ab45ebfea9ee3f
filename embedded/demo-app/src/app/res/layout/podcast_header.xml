<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column">
    <LinearLayout style="@style/Row">
        <ImageView
            android:id="@+id/podcast_cover"
            style="@style/Cover"
            android:layout_width="104dp"
            android:layout_height="104dp" />
        <LinearLayout style="@style/Column.Beside" android:layout_marginStart="16dp">
            <TextView android:id="@+id/podcast_title" style="@style/Text.Headline" />
            <TextView android:id="@+id/podcast_author" style="@style/Text.Detail" />
            <Button android:id="@+id/subscribe" style="@style/Action.Soft" android:layout_marginTop="10dp" />
        </LinearLayout>
    </LinearLayout>
    <TextView
        android:id="@+id/podcast_about"
        style="@style/Text.Body"
        android:layout_marginTop="12dp"
        android:textSize="14sp"
        android:maxLines="3"
        android:ellipsize="end" />
    <RadioGroup android:id="@+id/filters" style="@style/Row" android:layout_marginTop="12dp">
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
