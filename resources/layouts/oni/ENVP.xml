<layout version="1" engine="oni" type="ENVP" label="Environment particles" checksum="0x67C1C3" rest="pad"
        wiki="OBD:ENVP" doc="Particles that belong to the level, to an animated object or to a piece of furniture.">
  <import from="instance"/>
  <import from="geometry"/>
  <import from="placed_particle"/>
  <summary text="{count} particles"/>
  <include struct="short_array_header"/>
  <array at="0x20" id="particles" count="count">
    <summary text="{tag}: {particleClass}"/>
    <field at="0x00" id="particleClass" type="text" size="64" refers="name" prefix="BINA3RAP" target="BINA"/>
    <field at="0x40" id="tag" type="text" size="48" doc="The name by which scripts address this particle."/>
    <field at="0x70" id="transform" type="transform"/>
    <field at="0xA0" id="decalScale" type="vec2" default="1 1"/>
    <field at="0xA8" id="flags" type="u16" choices="particle_flags"/>
    <field at="0xAA" id="runtime_0xAA" type="pad" size="38" doc="Used only while the game runs."/>
  </array>
</layout>
