<layout version="1" engine="evilengine" type="ALST" label="Animation list" wiki="EvilEngine/ALST" source="zAnimList.h"
        used-in="scooby bfbb movie incredibles rotu ratatouille"
        doc="The animations that events can play on an object.">
  <summary text="{animations[0]}"/>
  <array at="0x00" id="animations" count="10" type="asset" target="ANIM"
         doc="The first plays by default. An event asks for one by its number, counted from 1."/>
</layout>
