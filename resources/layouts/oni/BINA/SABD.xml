<layout version="1" engine="oni" type="BINA.SABD" label="Sound animations" extends="BINA" offset="0x08"
        wiki="OBD:BINA/SABD" doc="The sounds that go with the animations of one character variant.">
  <summary text="{variant}"/>
  <field at="0x08" id="fileTag" type="text" size="4" nul="no" default="SAFT" readonly="It marks the chunk."
         doc="SAFT. The codes of these chunks read forwards."/>
  <field at="0x0C" id="fileTagSize" type="u32" default="4" readonly="The chunk has a fixed size."/>
  <field at="0x10" id="version" type="u32" default="6"/>
  <field at="0x14" id="variantTag" type="text" size="4" nul="no" default="SAVT" readonly="It marks the chunk."/>
  <field at="0x18" id="variantSize" type="u32" default="32" readonly="The chunk has a fixed size."/>
  <field at="0x1C" id="variant" type="text" size="32" doc="Matched against the characterClass of an ONCV."/>
  <array at="0x3C" id="assignments" size="rest">
    <summary text="{animation}: {sound}" when="type = Animation"/>
    <summary text="{type}: {sound}"/>
    <field at="0x00" id="tag" type="text" size="4" nul="no" default="SASA" readonly="It marks the chunk."/>
    <field at="0x04" id="size" type="u32" default="132" readonly="The chunk has a fixed size."/>
    <field at="0x08" id="frame" type="i32" doc="The frame at which the sound plays."/>
    <field at="0x0C" id="modifier" type="text" size="32" default="Any"
           doc="Any, Crouch, Jump, Light Damage, Medium Damage (10 or more) or Heavy Damage (15 or more)."/>
    <field at="0x2C" id="type" type="text" size="32" default="Animation"
           doc="A kind of move, such as Punch, Kick, Block or Land, or 'Animation' for the one named below."/>
    <field at="0x4C" id="animation" type="text" size="32" refers="name" prefix="TRAM" target="TRAM"
           doc="Applies if the type is 'Animation'. It may be in any level."/>
    <field at="0x6C" id="sound" type="text" size="32" refers="name" prefix="OSBD" suffix=".imp" target="OSBD"/>
  </array>
</layout>
