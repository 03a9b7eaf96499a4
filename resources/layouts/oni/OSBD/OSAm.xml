<layout version="1" engine="oni" type="OSBD.OSAm" label="Ambient sound" extends="OSBD" offset="0x08"
        wiki="OBD:OSBD/OSAm"
        doc="A sound that goes on until it is stopped, or a piece of music or speech. Its name ends in .amb.">
  <import from="sound"/>

  <flags id="ambient_flags">
    <bit mask="0x01" name="InterruptTracksOnStop"
         doc="When stopped, goes to outSound at once instead of finishing the track."/>
    <bit mask="0x02" name="PlayOnce"/>
    <bit mask="0x04" name="CanPan"/>
  </flags>

  <summary text="{baseTrack1}"/>
  <field at="0x08" id="version" type="u32" default="6" readonly="The version decides which fields there are."/>
  <field at="0x0C" id="priority" type="u32" choices="sound_priority" default="Normal"/>
  <field at="0x10" id="flags" type="u32" choices="ambient_flags"/>
  <field at="0x14" id="detailRadius" type="f32" default="10" doc="How far from the source a detail may sound."/>
  <field at="0x18" id="detailInterval" type="float_range" doc="The time between details.">
    <override id="min" unit="s" default="1"/>
    <override id="max" unit="s" default="1"/>
  </field>
  <field at="0x20" id="volumeDistance" type="float_range" doc="It is loudest up to min, and faintest at max.">
    <override id="min" default="10"/>
    <override id="max" default="50"/>
  </field>
  <field at="0x28" id="detailTrack" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"
         doc="Played now and then over the base tracks."/>
  <field at="0x48" id="baseTrack1" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"
         doc="Played in a loop."/>
  <field at="0x68" id="baseTrack2" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"/>
  <field at="0x88" id="inSound" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"
         doc="Played at the start."/>
  <field at="0xA8" id="outSound" type="text" size="32" refers="name" prefix="OSBD" suffix=".grp" target="OSBD"
         doc="Played at the end."/>
  <if on="version" min="5">
    <field at="0xC8" id="threshold" type="u32" default="3" doc="Older versions behave as with 3."/>
  </if>
  <if on="version" min="6">
    <field id="minOcclusion" type="f32"/>
  </if>
</layout>
