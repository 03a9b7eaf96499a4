<layout version="1" engine="oni" type="WPge" label="Weapon page" checksum="0x46F5889B5" rest="pad" wiki="OBD:WPge"
        doc="The pause screen's page about a weapon.">
  <import from="instance"/>
  <summary text="{weaponClass}"/>
  <include struct="preamble"/>
  <field at="0x08" id="weaponClass" type="instance" target="ONWC"/>
  <field at="0x0C" id="page" type="instance" target="IGPG"/>
</layout>
