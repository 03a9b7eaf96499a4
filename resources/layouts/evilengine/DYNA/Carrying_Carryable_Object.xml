<layout version="1" engine="evilengine" type="DYNA.Carrying_Carryable_Object" extends="DYNA" offset="0x10"
        label="Carryable object" wiki="EvilEngine/DYNA/Carrying:Carryable Object" source="zCarryableObjectAsset.h"
        used-in="ratatouille" doc="A simple object that the player can pick up.">
  <import from="dyna_entity"/>
  <import from="simple_object"/>
  <summary text="{modelInfoID}"/>
  <include at="0x10" struct="dyna_entity"/>
  <group at="0x60" id="simple" doc="What a simple object (SIMP) has after its entity.">
    <field at="0x00" id="animSpeed" type="f32" default="1"/>
    <field at="0x04" id="initAnimState" type="u32"/>
    <field at="0x08" id="collType" type="u8" choices="collision_type" label="Collision"/>
    <field at="0x09" id="flags" type="u8" choices="simple_flags"/>
    <field at="0x0A" id="pad" type="pad" size="2"/>
  </group>
  <field at="0x6C" id="propertyAsset" type="asset" target="DYNA"
         doc="A carryable property: what the player can do with it."/>
</layout>
