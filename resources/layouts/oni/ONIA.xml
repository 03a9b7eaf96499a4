<layout version="1" engine="oni" type="ONIA" label="Character impacts" checksum="0x2B2F9A" rest="pad" wiki="OBD:ONIA"
        doc="The impacts that a character's special attacks make.">
  <import from="instance"/>
  <summary text="{count} impacts"/>
  <include struct="array_header"/>
  <array at="0x20" id="impacts" count="count">
    <summary text="{label}: {impact}"/>
    <field at="0x00" id="label" type="text" size="16"
           doc="The name by which an animation (TRAM) asks for this impact."/>
    <field at="0x10" id="impact" type="text" size="128" refers="name" prefix="Impt" target="Impt"/>
    <field at="0x90" id="modifier" type="text" size="16" doc="Light, Medium or Heavy."/>
    <field at="0xA0" id="runtime_0xA0" type="pad" size="4" doc="Used only while the game runs."/>
  </array>
</layout>
