<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#1d1545</color>
</resources>
