<layout version="1" engine="oni" type="Mtrl" label="Material" checksum="0x28E0D" rest="pad" wiki="OBD:Mtrl"
        doc="A kind of surface, in a tree of ever more general ones. Its effects are in the ONIE.">
  <import from="instance"/>
  <summary text="parent: {parentMaterial}"/>
  <include struct="preamble"/>
  <field at="0x08" id="runtime_0x08" type="pad" size="2" doc="Used only while the game runs."/>
  <field at="0x0A" id="pad_0x0A" type="pad" size="6"/>
  <field at="0x10" id="parentMaterial" type="instance" target="Mtrl"
         doc="Its effects are used where this material has none."/>
</layout>
