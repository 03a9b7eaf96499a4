<layout version="1" engine="oni" type="AGQG" label="Quads" checksum="0x1C03D2" rest="pad" wiki="OBD:AGQG"
        doc="The level's polygons, which the game calls gunk.">
  <import from="instance"/>
  <import from="gunk"/>
  <summary text="{count} quads"/>
  <include struct="array_header"/>
  <array at="0x20" id="quads" count="count" fixed="The level's trees and objects refer to quads by index.">
    <summary text="{flags}"/>
    <array at="0x00" id="points" count="4" type="i32" doc="The corners, as indexes into PNTA."/>
    <array at="0x10" id="textureCoordinates" count="4" type="i32" doc="Indexes into TXCA."/>
    <array at="0x20" id="colors" count="4" type="bgra" doc="The light at each corner."/>
    <field at="0x30" id="flags" type="u32" choices="gunk_flags"/>
    <field at="0x34" id="objectId" type="i32" display="hex" special="-1: none"
           doc="The object that the quad belongs to: its type in the top byte, its ID below."/>
  </array>
</layout>
