<layout version="1" engine="oni" type="IPge" label="Item page" checksum="0x2938369BA" rest="pad" wiki="OBD:IPge"
        doc="The pause screen's page about an item.">
  <import from="instance"/>
  <summary text="item {pageNumber}"/>
  <include struct="preamble"/>
  <field at="0x08" id="pageNumber" type="i32" doc="The item that the page is about."/>
  <field at="0x0C" id="page" type="instance" target="IGPG"/>
</layout>
