<layout version="1" engine="oni" type="BINA.TMBD" label="Texture materials" extends="BINA" offset="0x08"
        wiki="OBD:BINA/TMBD"
        doc="Says which material each texture stands for, and so what hitting it looks and sounds like.">
  <summary text="{count} textures"/>
  <field at="0x08" id="version" type="u32" default="1"/>
  <field at="0x0C" id="count" type="u32" doc="The number of textures."/>
  <array at="0x10" id="textures" count="count">
    <summary text="{texture}: {material}"/>
    <field at="0x00" id="material" type="text" size="32" refers="name" prefix="Mtrl" target="Mtrl"/>
    <field at="0x20" id="texture" type="text" size="32" refers="name" prefix="TXMP" target="TXMP"
           doc="It may be in any level."/>
  </array>
</layout>
