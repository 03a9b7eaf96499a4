<layout version="1" engine="oni" type="AKVA" label="Pathfinding volumes" checksum="0xDF05E0" rest="pad"
        wiki="OBD:AKVA" doc="The rooms (BNVs) that characters find their way through, each with a grid of tiles.">
  <import from="instance"/>
  <import from="geometry"/>

  <flags id="volume_flags">
    <bit mask="0x01" name="Stairs"/>
    <bit mask="0x04" name="Room"/>
    <bit mask="0x10" name="Simple"/>
  </flags>

  <summary text="{count} volumes"/>
  <include struct="array_header"/>
  <array at="0x20" id="nodes" count="count"
         fixed="Adjacencies, the octree and other volumes refer to volumes by index.">
    <summary text="{gridXTiles} x {gridZTiles} tiles"/>
    <field at="0x00" id="bspTree" type="i32" doc="The root of the volume's tree, as an index into AKBP."/>
    <field at="0x04" id="id" type="i32" doc="The volume's own index."/>
    <field at="0x08" id="firstSide" type="i32" doc="An index into AKBA."/>
    <field at="0x0C" id="lastSide" type="i32" doc="The index after the volume's last side."/>
    <field at="0x10" id="childBnv" type="i32" special="-1: none" doc="The first volume inside this one."/>
    <field at="0x14" id="siblingBnv" type="i32" special="-1: none" doc="The next volume with the same parent."/>
    <field at="0x18" id="runtime_0x18" type="pad" size="4" doc="Used only while the game runs."/>
    <field at="0x1C" id="gridXTiles" type="i32"/>
    <field at="0x20" id="gridZTiles" type="i32"/>
    <field at="0x24" id="gridOffset" type="u32" display="hex" doc="Where the grid is in the .raw."/>
    <field at="0x28" id="gridSize" type="u32"/>
    <field at="0x2C" id="tileSize" type="f32"/>
    <field at="0x30" id="boundingBox" type="bounding_box"/>
    <field at="0x48" id="gridXOffset" type="i16" doc="Where the grid starts, in tiles from the bounding box."/>
    <field at="0x4A" id="gridZOffset" type="i16"/>
    <field at="0x4C" id="nodeId" type="i32" doc="The volume's index again."/>
    <field at="0x50" id="pad_0x50" type="pad" size="4"/>
    <field at="0x54" id="debugSize" type="u32"/>
    <field at="0x58" id="debugOffset" type="u32" display="hex"
           doc="Where the debugging data is in the .raw, if there is any."/>
    <field at="0x5C" id="flags" type="u32" choices="volume_flags"/>
    <field at="0x60" id="floor" type="vec4" doc="For stairs, the plane of the floor: its normal and distance."/>
    <field at="0x70" id="height" type="f32" doc="For stairs, the height above the floor."/>
    <part pointer="gridOffset" store="raw" size="gridSize">
      <field at="0x00" id="grid" type="data" size="rest"
             doc="Runs of tiles: a length and a type in one byte, or a type and then a length byte."/>
    </part>
    <part pointer="debugOffset" store="raw" size="debugSize">
      <field at="0x00" id="debugData" type="data" size="rest" doc="What OniSplit recorded while it made the grid."/>
    </part>
  </array>
</layout>
