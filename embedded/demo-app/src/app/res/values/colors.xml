<resources>
    <attr name="paper" format="color" />
    <attr name="card" format="color" />
    <attr name="line" format="color" />
    <attr name="ink" format="color" />
    <attr name="inkSoft" format="color" />
    <attr name="brand" format="color" />
    <attr name="onBrand" format="color" />
    <attr name="brandSoft" format="color" />
    <attr name="alarm" format="color" />

    <color name="light_paper">#FAF7F2</color>
    <color name="light_card">#FFFFFF</color>
    <color name="light_line">#E6E0DA</color>
    <color name="light_ink">#1F1B24</color>
    <color name="light_ink_soft">#665F70</color>
    <color name="light_brand">#5B3FD0</color>
    <color name="light_on_brand">#FFFFFF</color>
    <color name="light_brand_soft">#ECE6FF</color>
    <color name="light_alarm">#B3261E</color>

    <color name="dark_paper">#15131A</color>
    <color name="dark_card">#221F2A</color>
    <color name="dark_line">#383343</color>
    <color name="dark_ink">#F2EEF7</color>
    <color name="dark_ink_soft">#ABA4B8</color>
    <color name="dark_brand">#BBA9FF</color>
    <color name="dark_on_brand">#21124F</color>
    <color name="dark_brand_soft">#332A58</color>
    <color name="dark_alarm">#FFB4AB</color>
</resources>
