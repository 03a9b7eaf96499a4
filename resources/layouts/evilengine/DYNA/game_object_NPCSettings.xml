<layout version="1" engine="evilengine" type="DYNA.game_object_NPCSettings" extends="DYNA" offset="0x10"
        label="NPC settings" wiki="EvilEngine/DYNA/game_object:NPCSettings" source="zNPCTypeCommon.h" used-in="bfbb"
        doc="What the characters that name it are allowed to do, and how a Duplicatotron spawns.">
  <import from="dyna_common"/>
  <enum id="npc_basis">
    <value n="0" name="None"/>
    <value n="1" name="EvilRobot"/>
    <value n="2" name="FriendlyRobot"/>
    <value n="3" name="LovingCitizen"/>
    <value n="4" name="GrumpyCitizen"/>
  </enum>
  <enum id="duplo_wave_mode">
    <value n="0" name="Continuous" doc="Replaces each robot as it dies."/>
    <value n="1" name="Discrete" doc="Waits until the whole wave is dead."/>
  </enum>
  <summary text="{basisType}"/>
  <field at="0x10" id="basisType" type="i32" choices="npc_basis"/>
  <field at="0x14" id="allowDetect" type="u8" choices="boolean" default="1" doc="May notice the player."/>
  <field at="0x15" id="allowPatrol" type="u8" choices="boolean" default="1" doc="May follow move points."/>
  <field at="0x16" id="allowWander" type="u8" choices="boolean" default="1" doc="May roam about a move point."/>
  <field at="0x17" id="reduceCollide" type="u8" choices="boolean" doc="Does less collision checking."/>
  <field at="0x18" id="useNavSplines" type="u8" choices="boolean" default="1"
         doc="Follows the curves between move points."/>
  <field at="0x19" id="pad" type="pad" size="3"/>
  <field at="0x1C" id="allowChase" type="u8" choices="boolean" default="1"/>
  <field at="0x1D" id="allowAttack" type="u8" choices="boolean" default="1"/>
  <field at="0x1E" id="assumeLOS" type="u8" choices="boolean" doc="Sees the player through obstacles."/>
  <field at="0x1F" id="assumeFOV" type="u8" choices="boolean" doc="Sees the player in every direction."/>
  <field at="0x20" id="duploWaveMode" type="i32" choices="duplo_wave_mode"/>
  <field at="0x24" id="duploSpawnDelay" type="f32" unit="s" default="1" doc="The wait between spawns."/>
  <field at="0x28" id="duploSpawnLifeMax" type="i32" default="-1" special="-1: no limit"
         doc="How many robots are spawned in all."/>
</layout>
