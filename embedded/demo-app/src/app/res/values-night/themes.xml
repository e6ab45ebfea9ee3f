<resources>
    <style name="Soapbox" parent="Soapbox.Dark" />
</resources>
