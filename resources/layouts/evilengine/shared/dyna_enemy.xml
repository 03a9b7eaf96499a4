<library version="1" engine="evilengine">
  <import from="dyna_entity"/>

  <flags id="rats_npc_flags">
    <bit mask="0x01" name="Enabled"/>
  </flags>

  <struct id="in2_npc" label="Underminer enemy">
    <include struct="dyna_entity"/>
    <field id="navigation_mesh_id" type="asset" target="NGMS" doc="The mesh that it finds its way on."/>
    <field id="npcFlags" type="u32" display="hex"/>
    <field id="respawnCounterID" type="asset" target="CNTR"/>
    <field id="settingsHashID" type="hash" doc="Names the settings that tune it."/>
    <field id="interestPointerGroupID" type="asset" target="GRUP DYNA.Interest_Pointer"
           doc="The places that it takes an interest in."/>
    <field id="lightKitID" type="asset" target="LKIT"/>
  </struct>

  <struct id="rats_npc" label="Ratatouille character">
    <include struct="dyna_entity"/>
    <field id="lightKitID" type="asset" target="LKIT"/>
    <field id="npcWalls" type="asset" target="DYNA.Enemy_NPC_Walls" doc="The walls that it stays within."/>
    <field id="npcPerception" type="asset" doc="The settings for what it notices."/>
    <field id="updateDistance" type="f32" doc="How near the player must be for it to be updated."/>
    <field id="npcFlags" type="u32" choices="rats_npc_flags" default="1"/>
  </struct>

  <struct id="rats_swarm" label="Swarm">
    <include struct="rats_npc"/>
    <field id="memberNumber" type="i32" default="1" doc="How many creatures the swarm has."/>
    <field id="spawnRadius" type="f32" doc="How far from the swarm's position they appear."/>
    <field id="attractor" type="asset" doc="What draws them near."/>
    <field id="repeller" type="asset" doc="What drives them away."/>
    <field id="swarmFlags" type="u32" display="hex"/>
    <field id="loopSound" type="asset" target="SGRP"/>
    <field id="oneShotSound" type="asset" target="SGRP" doc="Played now and then."/>
    <field id="oneShotSoundMinTime" type="f32" unit="s" doc="The shortest wait between two of those sounds."/>
    <field id="oneShotSoundMaxTime" type="f32" unit="s" doc="The longest wait."/>
  </struct>
</library>
