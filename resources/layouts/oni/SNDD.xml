<layout version="1" engine="oni" type="SNDD" label="Sound" checksum="0x370578 0x411EB" rest="pad" wiki="OBD:SNDD"
        doc="The samples of one sound.">
  <import from="instance"/>

  <enum id="wave_format">
    <value n="1" name="PCM"/>
    <value n="2" name="ADPCM"/>
  </enum>

  <flags id="sound_flags">
    <bit mask="0x01" name="Compressed"/>
    <bit mask="0x02" name="Stereo"/>
  </flags>

  <summary text="{duration} frames"/>
  <include struct="preamble"/>
  <group platforms="pc">
    <field at="0x08" id="flags" type="u32" display="hex"
           doc="8 in the game's files. OniSplit calls it WaveHeaderSize."/>
    <field at="0x0C" id="format" type="u16" choices="wave_format"
           doc="This and the fields down to the coefficients are a WAV file's format block."/>
    <field at="0x0E" id="channelCount" type="u16"/>
    <field at="0x10" id="samplesPerSecond" type="u32" unit="Hz"/>
    <field at="0x14" id="bytesPerSecond" type="u32"/>
    <field at="0x18" id="blockAlignment" type="u16" doc="The size of one block of samples."/>
    <field at="0x1A" id="bitsPerSample" type="u16"/>
    <field at="0x1C" id="adpcmHeaderSize" type="u16" doc="The size of the rest of the format block."/>
    <field at="0x1E" id="samplesPerBlock" type="u16"/>
    <field at="0x20" id="coefficientCount" type="u16"/>
    <array at="0x22" id="coefficients" count="7" doc="The ADPCM decoder's predictors.">
      <summary text="{first}, {second}"/>
      <field at="0x00" id="first" type="i16"/>
      <field at="0x02" id="second" type="i16"/>
    </array>
    <field at="0x3E" id="duration" type="u16" unit="frames"/>
    <field at="0x40" id="dataSize" type="u32"/>
    <field at="0x44" id="dataOffset" type="u32" display="hex" doc="Where the samples are in the .raw."/>
  </group>
  <group platforms="mac">
    <field at="0x08" id="flags" type="u32" choices="sound_flags"/>
    <field at="0x0C" id="duration" type="u32" unit="frames"/>
    <field at="0x10" id="dataSize" type="u32"/>
    <field at="0x14" id="dataOffset" type="u32" display="hex" doc="Where the samples are in the .raw."/>
  </group>
  <part pointer="dataOffset" store="raw" size="dataSize">
    <field at="0x00" id="samples" type="data" size="rest" doc="Microsoft ADPCM on Windows, IMA4 on the Mac."/>
  </part>
</layout>
