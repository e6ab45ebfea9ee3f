<resources>
    <string-array name="orders">
        <item>Recently added</item>
        <item>Title, A to Z</item>
        <item>Most unplayed</item>
    </string-array>
    <string-array name="podcast_actions">
        <item>@string/rename</item>
        <item>@string/unsubscribe</item>
    </string-array>
    <string-array name="speeds">
        <item>0.75x</item>
        <item>1x</item>
        <item>1.25x</item>
        <item>1.5x</item>
        <item>2x</item>
    </string-array>
    <integer-array name="speed_percents">
        <item>75</item>
        <item>100</item>
        <item>125</item>
        <item>150</item>
        <item>200</item>
    </integer-array>
    <string-array name="skips">
        <item>1 minute</item>
        <item>5 minutes</item>
        <item>10 minutes</item>
    </string-array>
    <integer-array name="skip_minutes">
        <item>1</item>
        <item>5</item>
        <item>10</item>
    </integer-array>
    <plurals name="episodes">
        <item quantity="one">%1$d episode</item>
        <item quantity="other">%1$d episodes</item>
    </plurals>
    <plurals name="results">
        <item quantity="one">%1$d result</item>
        <item quantity="other">%1$d results</item>
    </plurals>
</resources>
