<layout version="1" engine="oni" type="OBOA" label="Starting objects" checksum="0x134F8986E1" rest="pad"
        wiki="OBD:OBOA" doc="The level's doors and its animated or physical objects.">
  <import from="instance"/>
  <import from="geometry"/>

  <flags id="setup_flags">
    <bit mask="0x0200" name="InUse" doc="Without it the slot is empty."/>
    <bit mask="0x0400" name="NoCollision"/>
    <bit mask="0x0800" name="NoGravity"/>
    <bit mask="0x1000" name="FaceCollision" doc="Overrides NoCollision."/>
  </flags>

  <enum id="physics">
    <value n="0" name="None"/>
    <value n="1" name="Static"/>
    <value n="2" name="Linear"/>
    <value n="3" name="Animated"/>
    <value n="4" name="Newton"/>
  </enum>

  <summary text="{count} objects"/>
  <include struct="short_array_header"/>
  <array at="0x20" id="objects" count="count">
    <summary text="{scriptId}: {name}"/>
    <field at="0x00" id="geometry" type="instance" target="M3GA"/>
    <field at="0x04" id="animation" type="instance" target="OBAN" doc="Played when the object is created."/>
    <field at="0x08" id="particles" type="instance" target="ENVP"
           doc="Attached to the object, such as a vehicle's lights."/>
    <field at="0x0C" id="flags" type="u32" choices="setup_flags"/>
    <field at="0x10" id="doorGunkId" type="i32" doc="For a door, the quad of its frame."/>
    <field at="0x14" id="doorId" type="i32" doc="For a door, its ID; the second of a pair adds 4096."/>
    <field at="0x18" id="physicsType" type="u32" choices="physics"/>
    <field at="0x1C" id="scriptId" type="i32" special="65535: a door"
           doc="The number by which scripts address the object."/>
    <field at="0x20" id="position" type="vec3" role="position"/>
    <field at="0x2C" id="rotation" type="vec4" default="0 0 0 1" doc="A quaternion."/>
    <field at="0x3C" id="scale" type="f32" default="1"/>
    <field at="0x40" id="transform" type="transform"/>
    <field at="0x70" id="name" type="text" role="name" size="64"/>
    <field at="0xB0" id="pad_0xB0" type="pad" size="64"/>
  </array>
</layout>
