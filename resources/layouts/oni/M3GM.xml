<layout version="1" engine="oni" type="M3GM" label="Geometry" checksum="0x27A078E436" rest="pad" wiki="OBD:M3GM"
        doc="A textured model, made of triangle strips.">
  <import from="instance"/>
  <summary text="{texture}"/>
  <include struct="preamble"/>
  <field at="0x08" id="pad_0x08" type="pad" size="4"/>
  <field at="0x0C" id="points" type="instance" target="PNTA"/>
  <field at="0x10" id="vertexNormals" type="instance" target="VCRA"/>
  <field at="0x14" id="faceNormals" type="instance" target="VCRA"/>
  <field at="0x18" id="textureCoordinates" type="instance" target="TXCA"/>
  <field at="0x1C" id="triangleStrips" type="instance" target="IDXA"
         doc="Indexes of points; the top bit starts a new strip."/>
  <field at="0x20" id="faceNormalIndices" type="instance" target="IDXA" doc="The normal of each triangle."/>
  <field at="0x24" id="texture" type="instance" target="TXMP"/>
  <field at="0x28" id="pad_0x28" type="pad" size="4"/>
</layout>
