<resources>
    <style name="Column" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:orientation">vertical</item>
    </style>

    <style name="Row" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:orientation">horizontal</item>
        <item name="android:gravity">center_vertical</item>
        <item name="android:baselineAligned">false</item>
    </style>

    <style name="Row.Card">
        <item name="android:background">@drawable/card</item>
        <item name="android:padding">10dp</item>
        <item name="android:descendantFocusability">blocksDescendants</item>
    </style>

    <style name="Column.Beside">
        <item name="android:layout_width">0dp</item>
        <item name="android:layout_weight">1</item>
        <item name="android:layout_marginStart">12dp</item>
    </style>

    <style name="Column.Form">
        <item name="android:padding">16dp</item>
    </style>

    <style name="Column.Setting">
        <item name="android:background">@drawable/card</item>
        <item name="android:padding">16dp</item>
        <item name="android:layout_marginBottom">8dp</item>
    </style>

    <style name="Scroll" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">match_parent</item>
        <item name="android:fillViewport">true</item>
    </style>

    <style name="List" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">match_parent</item>
        <item name="android:paddingHorizontal">16dp</item>
        <item name="android:paddingVertical">4dp</item>
        <item name="android:clipToPadding">false</item>
        <item name="android:divider">@android:color/transparent</item>
        <item name="android:dividerHeight">8dp</item>
        <item name="android:listSelector">@android:color/transparent</item>
        <item name="android:scrollbarStyle">outsideOverlay</item>
    </style>

    <style name="Text" parent="">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:textColor">?attr/ink</item>
        <item name="android:textSize">15sp</item>
    </style>

    <style name="Text.Title">
        <item name="android:textSize">16sp</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:maxLines">2</item>
        <item name="android:ellipsize">end</item>
    </style>

    <style name="Text.Headline">
        <item name="android:textSize">22sp</item>
        <item name="android:textStyle">bold</item>
        <item name="android:maxLines">2</item>
        <item name="android:ellipsize">end</item>
    </style>

    <style name="Text.Detail">
        <item name="android:textSize">13sp</item>
        <item name="android:textColor">?attr/inkSoft</item>
        <item name="android:maxLines">2</item>
        <item name="android:ellipsize">end</item>
    </style>

    <style name="Text.Body">
        <item name="android:lineSpacingMultiplier">1.2</item>
    </style>

    <style name="Text.Section">
        <item name="android:textSize">14sp</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:textColor">?attr/inkSoft</item>
        <item name="android:layout_marginTop">12dp</item>
        <item name="android:layout_marginBottom">6dp</item>
    </style>

    <style name="Text.Empty">
        <item name="android:layout_width">match_parent</item>
        <item name="android:gravity">center</item>
        <item name="android:padding">40dp</item>
        <item name="android:textColor">?attr/inkSoft</item>
        <item name="android:lineSpacingMultiplier">1.2</item>
        <item name="android:visibility">gone</item>
    </style>

    <style name="Text.Error">
        <item name="android:layout_width">match_parent</item>
        <item name="android:textSize">14sp</item>
        <item name="android:textColor">?attr/alarm</item>
        <item name="android:paddingVertical">6dp</item>
        <item name="android:freezesText">true</item>
        <item name="android:accessibilityLiveRegion">polite</item>
    </style>

    <style name="Text.Entry">
        <item name="android:layout_width">match_parent</item>
        <item name="android:minHeight">60dp</item>
        <item name="android:layout_marginBottom">8dp</item>
        <item name="android:paddingHorizontal">16dp</item>
        <item name="android:gravity">center_vertical</item>
        <item name="android:background">@drawable/card</item>
        <item name="android:textSize">16sp</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:drawablePadding">16dp</item>
        <item name="android:drawableTint">?attr/brand</item>
    </style>

    <style name="Cover" parent="">
        <item name="android:layout_width">48dp</item>
        <item name="android:layout_height">48dp</item>
        <item name="android:importantForAccessibility">no</item>
    </style>

    <style name="Field" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:minHeight">52dp</item>
        <item name="android:paddingHorizontal">16dp</item>
        <item name="android:paddingVertical">12dp</item>
        <item name="android:background">@drawable/field</item>
        <item name="android:textColor">?attr/ink</item>
        <item name="android:textColorHint">?attr/inkSoft</item>
        <item name="android:textSize">16sp</item>
        <item name="android:importantForAutofill">no</item>
    </style>

    <style name="Action" parent="">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:minHeight">44dp</item>
        <item name="android:paddingHorizontal">12dp</item>
        <item name="android:background">@drawable/card</item>
        <item name="android:stateListAnimator">@null</item>
        <item name="android:textAllCaps">false</item>
        <item name="android:textSize">14sp</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:drawableTint">@color/brand</item>
        <item name="android:drawablePadding">8dp</item>
    </style>

    <style name="Action.Half">
        <item name="android:layout_width">0dp</item>
        <item name="android:layout_height">match_parent</item>
        <item name="android:layout_weight">1</item>
        <item name="android:layout_margin">4dp</item>
        <item name="android:minHeight">48dp</item>
        <item name="android:paddingHorizontal">10dp</item>
        <item name="android:gravity">start|center_vertical</item>
        <item name="android:textSize">13sp</item>
    </style>

    <style name="Action.Primary">
        <item name="android:layout_width">match_parent</item>
        <item name="android:minHeight">48dp</item>
        <item name="android:background">@drawable/primary</item>
        <item name="android:textColor">@color/on_primary</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Action.Soft">
        <item name="android:minHeight">40dp</item>
        <item name="android:paddingHorizontal">18dp</item>
        <item name="android:background">@drawable/soft</item>
        <item name="android:textColor">@color/brand</item>
    </style>

    <style name="Chip" parent="">
        <item name="android:layout_width">wrap_content</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:minHeight">36dp</item>
        <item name="android:minWidth">56dp</item>
        <item name="android:gravity">center</item>
        <item name="android:layout_marginEnd">8dp</item>
        <item name="android:paddingHorizontal">14dp</item>
        <item name="android:background">@drawable/chip</item>
        <item name="android:button">@null</item>
        <item name="android:textColor">@color/on_chip</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:maxLines">1</item>
        <item name="android:saveEnabled">false</item>
    </style>

    <style name="Icon" parent="">
        <item name="android:layout_width">40dp</item>
        <item name="android:layout_height">48dp</item>
        <item name="android:background">?android:attr/selectableItemBackgroundBorderless</item>
        <item name="android:tint">@color/ink</item>
        <item name="android:tintMode">src_in</item>
    </style>

    <style name="Icon.Play">
        <item name="android:layout_width">48dp</item>
        <item name="android:background">@drawable/soft_circle</item>
        <item name="android:tint">?attr/brand</item>
    </style>

    <style name="Icon.Transport">
        <item name="android:layout_width">56dp</item>
        <item name="android:layout_height">56dp</item>
    </style>

    <style name="Tab" parent="">
        <item name="android:layout_width">0dp</item>
        <item name="android:layout_height">match_parent</item>
        <item name="android:layout_weight">1</item>
        <item name="android:gravity">center</item>
        <item name="android:paddingTop">10dp</item>
        <item name="android:paddingBottom">8dp</item>
        <item name="android:background">@drawable/tab</item>
        <item name="android:drawableTint">@color/on_tab</item>
        <item name="android:textColor">@color/on_tab</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:maxLines">1</item>
        <item name="android:autoSizeTextType">uniform</item>
        <item name="android:autoSizeMinTextSize">6sp</item>
        <item name="android:autoSizeMaxTextSize">12sp</item>
    </style>

    <style name="Tab.Rail">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">0dp</item>
        <item name="android:paddingTop">16dp</item>
        <item name="android:paddingBottom">12dp</item>
    </style>
</resources>
