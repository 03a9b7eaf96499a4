<layout version="1" engine="oni" type="Impt" label="Impact" checksum="0x44F16" rest="pad" wiki="OBD:Impt"
        doc="A kind of impact, in a tree of ever more general ones. Its effects are in the ONIE.">
  <import from="instance"/>
  <summary text="parent: {parentImpact}"/>
  <include struct="preamble"/>
  <field at="0x08" id="runtime_0x08" type="pad" size="2" doc="Used only while the game runs."/>
  <field at="0x0A" id="pad_0x0A" type="pad" size="6"/>
  <field at="0x10" id="parentImpact" type="instance" target="Impt"
         doc="Its effects are used where this impact has none."/>
</layout>
