<layout version="1" engine="oni" type="TXMA" label="Level textures" checksum="0x599DE7F90" rest="pad" wiki="OBD:TXMA"
        doc="The textures of the level's quads.">
  <import from="instance"/>
  <summary text="{count} textures"/>
  <include struct="array_header"/>
  <array at="0x20" id="textures" count="count" type="instance" target="TXMP"
         fixed="An AGQR refers to textures by index."/>
</layout>
