<layout version="1" engine="evilengine" type="DUPC" label="Duplicator" base-type="0x42" used-in="incredibles"
        wiki="EvilEngine/DUPC" doc="Spawns copies of the NPC that it holds.">
  <import from="base"/>
  <import from="entity"/>
  <import from="npc"/>
  <summary text="{npc.modelInfoID}, {maximum_in_game} at a time"/>
  <include struct="base_header"/>
  <field at="0x08" id="initial_spawn" type="u16" default="1" doc="Copies made at the start."/>
  <field at="0x0A" id="maximum_in_game" type="u16" default="1" doc="The most copies alive at once."/>
  <field at="0x0C" id="maximum_to_spawn" type="u16" default="1" special="0: no limit" doc="The most copies in all."/>
  <field at="0x0E" id="pad" type="pad" size="2"/>
  <field at="0x10" id="spawn_rate" type="f32" default="1" unit="s" doc="The time between copies."/>
  <field at="0x14" id="unknown_0x14" type="u32" display="hex" label="Avatar: flags"/>
  <field at="0x18" id="unknown_0x18" type="u32" display="hex" label="Avatar: NPC type"
         doc="If set, the game also makes an NPC of this type, and the copies appear where it is."/>
  <field at="0x1C" id="unknown_0x1C" type="u32" display="hex" label="Avatar: settings"/>
  <field at="0x20" id="unknown_0x20" type="u32" display="hex" label="Avatar: move point"/>
  <field at="0x24" id="unknown_0x24" type="u32" display="hex" label="Avatar: task box"/>
  <field at="0x28" id="unknown_0x28" type="u32" display="hex" label="Avatar: second task box"/>
  <field at="0x2C" id="navigation_mesh_id" type="asset" target="NGMS" label="Avatar: navigation mesh"/>
  <field at="0x30" id="unknown_0x30" type="u32" display="hex" label="Avatar: NPCS"/>
  <group id="npc" label="NPC" doc="The NPC to copy, stored like a VIL.">
    <field at="0x00" id="id" type="asset" role="self" doc="The duplicator's ID again."/>
    <field at="0x04" id="baseType" type="u8" display="hex" default="0x2B"/>
    <field at="0x05" id="npcLinkCount" type="u8" role="link-count"
           doc="Repeats linkCount. The game counts the links by this one."/>
    <field at="0x06" id="baseFlags" type="u16" choices="base_flags" default="0x1D"
           doc="The game uses these instead of the duplicator's own."/>
    <include struct="entity"/>
    <include struct="npc"/>
  </group>
  <include struct="links"/>
</layout>
