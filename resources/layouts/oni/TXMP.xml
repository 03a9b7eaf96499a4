<layout version="1" engine="oni" type="TXMP" label="Texture" checksum="0x891187581 0x8911EEB5F" rest="pad"
        wiki="OBD:TXMP" doc="A picture, with its smaller copies if it has any.">
  <import from="instance"/>

  <flags id="texture_flags">
    <bit mask="0x00001" name="HasMipMaps" doc="Smaller copies follow the picture."/>
    <bit mask="0x00004" name="DisableUWrap" doc="Does not repeat from side to side."/>
    <bit mask="0x00008" name="DisableVWrap" doc="Does not repeat from top to bottom."/>
    <bit mask="0x00040" name="AnimBackToBack" doc="Plays its frames forwards, then backwards."/>
    <bit mask="0x00080" name="AnimRandom" doc="Plays its frames in random order."/>
    <bit mask="0x00100" name="AnimUseLocalTime" doc="Adds a particle's own time when choosing the frame."/>
    <bit mask="0x00200" name="HasEnvMap" doc="Reflects the texture in envMap."/>
    <bit mask="0x00400" name="AdditiveBlend" doc="Is added to what lies behind it."/>
    <bit mask="0x01000" name="SwapBytes" doc="The pixels are little-endian. OniSplit sets it when it links a level."/>
    <bit mask="0x04000" name="AnimIgnoreGlobalTime" doc="Leaves out the game's time when choosing the frame."/>
    <bit mask="0x08000" name="ShieldEffect"
         doc="Shaded in a changing blue. The three effects leave the pixels as they are."/>
    <bit mask="0x10000" name="InvisibilityEffect"/>
    <bit mask="0x20000" name="DaodanEffect" doc="Shaded in a changing red."/>
  </flags>

  <enum id="texture_format">
    <value n="0" name="BGRA4444" doc="16 bits: four each of alpha, red, green and blue."/>
    <value n="1" name="BGR555" doc="16 bits: five each of red, green and blue."/>
    <value n="2" name="BGRA5551" doc="As BGR555, with one bit of alpha."/>
    <value n="7" name="RGBA"
           doc="Bytes of red, green, blue and alpha. The wiki has blue first; OniSplit writes red first."/>
    <value n="8" name="BGR" doc="Bytes of blue, green and red, and one unused."/>
    <value n="9" name="DXT1" doc="Compressed to 8 bytes for each block of 4 x 4."/>
  </enum>

  <summary text="{width} x {height} {format}"/>
  <include struct="preamble"/>
  <field at="0x08" id="name" type="text" size="128"
         doc="The name that the texture was imported under. OniSplit ignores it."/>
  <field at="0x88" id="flags" type="u32" choices="texture_flags"
         doc="HasMipMaps must agree with the pixels, whose size depends on it."/>
  <field at="0x8C" id="width" type="u16" unit="px" readonly="It sets the size of the pixels."/>
  <field at="0x8E" id="height" type="u16" unit="px" readonly="It sets the size of the pixels."/>
  <field at="0x90" id="format" type="u32" choices="texture_format" readonly="It sets the size of the pixels."/>
  <field at="0x94" id="animation" type="instance" target="TXAN" doc="The frames, if the texture is animated."/>
  <field at="0x98" id="envMap" type="instance" target="TXMP" doc="The texture that is reflected in this one."/>
  <group platforms="pc">
    <field at="0x9C" id="dataOffset" type="u32" display="hex" doc="Where the pixels are in the .raw."/>
    <field at="0xA0" id="sepOffset" type="pad" size="4" doc="Used by Mac levels only."/>
  </group>
  <group platforms="mac">
    <field at="0x9C" id="rawOffset" type="pad" size="4" doc="Used by PC levels only."/>
    <field at="0xA0" id="dataOffset" type="u32" display="hex" doc="Where the pixels are in the .sep."/>
  </group>
  <field at="0xA4" id="runtime_0xA4" type="pad" size="8" doc="Used only while the game runs."/>
  <part pointer="dataOffset" store="sep">
    <field at="0x00" id="pixels" type="data" measure="oni-texture"
           doc="The rows of the picture, then of each smaller copy down to 1 x 1."/>
  </part>
</layout>
