<layout version="1" engine="oni" type="OSBD.OSIm" label="Impulse sound" extends="OSBD" offset="0x08"
        wiki="OBD:OSBD/OSIm" doc="A short sound that plays once at a place. Its name ends in .imp.">
  <import from="sound"/>
  <summary text="{group}"/>
  <field at="0x08" id="version" type="u32" default="6" readonly="The version decides which fields there are."/>
  <field at="0x0C" id="group" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"
         doc="The group from which the sound is chosen."/>
  <field at="0x2C" id="priority" type="u32" choices="sound_priority" default="Normal"/>
  <field at="0x30" id="volumeDistance" type="float_range" doc="The distances between which the sound fades out.">
    <override id="min" default="10"/>
    <override id="max" default="50"/>
  </field>
  <field at="0x38" id="volumeAngle" type="float_range" doc="The angles from its direction between which it fades.">
    <override id="min" unit="deg" default="360"/>
    <override id="max" unit="deg" default="360"/>
  </field>
  <field at="0x40" id="minAngleAttenuation" type="f32"/>
  <if on="version" min="4">
    <field at="0x44" id="alternateThreshold" type="u32"/>
    <field at="0x48" id="alternateImpulse" type="text" size="32" refers="name" prefix="OSBD" suffix=".imp"
           target="OSBD"/>
  </if>
  <if on="version" min="5">
    <field id="impactVelocity" type="f32"/>
  </if>
  <if on="version" min="6">
    <field id="minOcclusion" type="f32"/>
  </if>
</layout>
