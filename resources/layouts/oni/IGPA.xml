<layout version="1" engine="oni" type="IGPA" label="Pages" checksum="0x4DDBE0905" rest="pad" wiki="OBD:IGPA"
        doc="The pages of an objective or of a text console.">
  <import from="instance"/>
  <summary text="{count} pages"/>
  <include struct="array_header"/>
  <array at="0x20" id="pages" count="count" type="instance" target="IGPG"/>
</layout>
