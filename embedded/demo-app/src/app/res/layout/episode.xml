<ScrollView
    xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/scroll"
    style="@style/Scroll">
    <LinearLayout style="@style/Column.Form" android:padding="12dp" android:paddingTop="4dp">
        <LinearLayout style="@style/Row" android:layout_marginHorizontal="4dp">
            <ImageView
                android:id="@+id/cover"
                style="@style/Cover"
                android:layout_width="88dp"
                android:layout_height="88dp" />
            <LinearLayout style="@style/Column.Beside" android:layout_marginStart="14dp">
                <TextView android:id="@+id/title" style="@style/Text.Headline" android:textSize="20sp" />
                <TextView
                    android:id="@+id/podcast"
                    style="@style/Text"
                    android:textColor="?attr/brand"
                    android:maxLines="1"
                    android:ellipsize="end" />
                <TextView android:id="@+id/facts" style="@style/Text.Detail" />
            </LinearLayout>
        </LinearLayout>
        <LinearLayout style="@style/Row" android:layout_marginTop="10dp">
            <Button
                android:id="@+id/play"
                style="@style/Action.Primary"
                android:layout_width="0dp"
                android:layout_weight="1"
                android:layout_margin="4dp" />
            <Button android:id="@+id/queue" style="@style/Action.Half" android:drawableStart="@drawable/ic_queue" />
        </LinearLayout>
        <LinearLayout style="@style/Row">
            <Button
                android:id="@+id/download"
                style="@style/Action.Half"
                android:drawableStart="@drawable/ic_download" />
            <Button
                android:id="@+id/favorite"
                style="@style/Action.Half"
                android:drawableStart="@drawable/ic_favorite" />
        </LinearLayout>
        <LinearLayout style="@style/Row">
            <Button
                android:id="@+id/mark_played"
                style="@style/Action.Half"
                android:drawableStart="@drawable/ic_check" />
            <Button
                android:id="@+id/copy_link"
                style="@style/Action.Half"
                android:text="@string/copy_link"
                android:drawableStart="@drawable/ic_link" />
        </LinearLayout>
        <ProgressBar
            android:id="@+id/progress"
            style="?android:attr/progressBarStyleHorizontal"
            android:layout_width="match_parent"
            android:layout_height="12dp"
            android:layout_marginHorizontal="4dp"
            android:indeterminate="true"
            android:visibility="invisible" />
        <TextView
            style="@style/Text.Section"
            android:text="@string/show_notes"
            android:layout_marginHorizontal="4dp"
            android:layout_marginTop="0dp" />
        <TextView android:id="@+id/notes" style="@style/Text.Body" android:layout_marginHorizontal="4dp" />
    </LinearLayout>
</ScrollView>
