<layout version="1" engine="oni" type="PNTA" label="Points" checksum="0x37676C" rest="pad" wiki="OBD:PNTA"
        doc="The corners of a model or of the level.">
  <import from="instance"/>
  <import from="geometry"/>
  <summary text="{count} points"/>
  <include struct="preamble"/>
  <field at="0x08" id="filler" type="pad" size="12"/>
  <field at="0x14" id="boundingBox" type="bounding_box"/>
  <group at="0x2C" id="boundingSphere">
    <field at="0x00" id="center" type="vec3"/>
    <field at="0x0C" id="radius" type="f32"/>
  </group>
  <field at="0x3C" id="count" type="u32" doc="The number of points."/>
  <array at="0x40" id="positions" count="count" type="vec3" fixed="Triangles and quads refer to points by index."/>
</layout>
