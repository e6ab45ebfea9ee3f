<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android" style="@style/Column">
    <TextView
        android:id="@+id/title"
        style="@style/Text.Headline"
        android:layout_gravity="center_horizontal"
        android:gravity="center"
        android:maxLines="1" />
    <TextView
        android:id="@+id/podcast"
        style="@style/Text"
        android:layout_gravity="center_horizontal"
        android:textColor="?attr/brand"
        android:maxLines="1"
        android:ellipsize="end" />
    <SeekBar
        android:id="@+id/position"
        android:layout_width="match_parent"
        android:layout_height="28dp"
        android:contentDescription="@string/position"
        android:saveEnabled="false" />
    <LinearLayout style="@style/Row" android:paddingHorizontal="16dp">
        <TextView
            android:id="@+id/elapsed"
            style="@style/Text.Detail"
            android:layout_width="0dp"
            android:layout_weight="1" />
        <TextView android:id="@+id/remaining" style="@style/Text.Detail" />
    </LinearLayout>
    <LinearLayout style="@style/Row" android:gravity="center" android:layout_marginBottom="4dp">
        <ImageButton
            android:id="@+id/rewind"
            style="@style/Icon.Transport"
            android:src="@drawable/ic_rewind"
            android:contentDescription="@string/rewind"
            android:layout_marginStart="56dp" />
        <ImageButton
            android:id="@+id/play"
            style="@style/Icon.Transport"
            android:src="@drawable/ic_play"
            android:contentDescription="@string/play"
            android:layout_width="64dp"
            android:layout_height="64dp"
            android:layout_marginHorizontal="12dp"
            android:padding="14dp"
            android:scaleType="fitCenter"
            android:background="@drawable/brand_circle"
            android:tint="?attr/onBrand" />
        <ImageButton
            android:id="@+id/forward"
            style="@style/Icon.Transport"
            android:src="@drawable/ic_forward"
            android:contentDescription="@string/forward" />
        <ImageButton
            android:id="@+id/next"
            style="@style/Icon.Transport"
            android:src="@drawable/ic_next"
            android:contentDescription="@string/next" />
    </LinearLayout>
    <LinearLayout style="@style/Row">
        <Button android:id="@+id/speed" style="@style/Action.Half" android:drawableStart="@drawable/ic_speed" />
        <Button
            android:id="@+id/sleep_timer"
            style="@style/Action.Half"
            android:text="@string/sleep_timer"
            android:drawableStart="@drawable/ic_moon" />
    </LinearLayout>
    <LinearLayout style="@style/Row">
        <Button
            android:id="@+id/bookmarks"
            style="@style/Action.Half"
            android:text="@string/bookmarks"
            android:drawableStart="@drawable/ic_bookmark" />
        <Button
            android:id="@+id/open_podcast"
            style="@style/Action.Half"
            android:text="@string/open_podcast"
            android:drawableStart="@drawable/ic_podcast" />
    </LinearLayout>
</LinearLayout>
