<layout version="1" engine="oni" type="OSBD.OSGr" label="Sound group" extends="OSBD" offset="0x08"
        wiki="OBD:OSBD/OSGr" doc="Sounds from which one is chosen at random. Its name ends in .grp.">
  <import from="sound"/>

  <flags id="group_flags">
    <bit mask="0x01" name="PreventRepeat" doc="Never chooses the same sound twice running."/>
  </flags>

  <summary text="{count} sounds"/>
  <field at="0x08" id="version" type="u32" default="6" readonly="The version decides which fields there are."/>
  <if on="version" min="2">
    <field at="0x0C" id="volume" type="f32" default="1"/>
  </if>
  <if on="version" min="3">
    <field id="pitch" type="f32" default="1" doc="The speed of playback. A 44.1 kHz sound needs 2."/>
  </if>
  <if on="version" min="6">
    <field id="flags" type="u16" choices="group_flags"/>
    <field id="previousPermutation" type="u16" doc="The last choice, which PreventRepeat avoids."/>
  </if>
  <field id="channelCount" type="u32" default="1"
         doc="1 for mono, 2 for stereo, as in all its sounds; otherwise they may play at the wrong speed."/>
  <field id="count" type="u32" doc="The number of sounds."/>
  <array id="permutations" count="count">
    <summary text="{sound}"/>
    <field at="0x00" id="weight" type="i32" default="10" doc="Its chance against the others."/>
    <field at="0x04" id="volume" type="float_range">
      <override id="min" default="1"/>
      <override id="max" default="1"/>
    </field>
    <field at="0x0C" id="pitch" type="float_range">
      <override id="min" default="1"/>
      <override id="max" default="1"/>
    </field>
    <field at="0x14" id="sound" type="text" size="32" refers="name" prefix="SNDD" target="SNDD"
           doc="The game's own sounds have .aif as part of their names."/>
  </array>
</layout>
