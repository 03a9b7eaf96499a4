<layout version="1" engine="oni" type="TRAS" label="Aiming screen" checksum="0x1FA21A930" rest="pad" wiki="OBD:TRAS"
        doc="A grid of poses, between which a character's aim is blended.">
  <import from="instance"/>
  <summary text="{animation}"/>
  <include struct="preamble"/>
  <field at="0x08" id="animation" type="instance" target="TRAM" doc="An overlay whose frames are the poses."/>
  <field at="0x0C" id="leftStep" type="f32" unit="rad" doc="The angle between two poses."/>
  <field at="0x10" id="rightStep" type="f32" unit="rad"/>
  <field at="0x14" id="leftFrames" type="u16" doc="The number of poses to that side."/>
  <field at="0x16" id="rightFrames" type="u16"/>
  <field at="0x18" id="downStep" type="f32" unit="rad"/>
  <field at="0x1C" id="upStep" type="f32" unit="rad"/>
  <field at="0x20" id="downFrames" type="u16"/>
  <field at="0x22" id="upFrames" type="u16"/>
</layout>
