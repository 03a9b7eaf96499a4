<layout version="1" engine="evilengine" type="SSET" label="Scene settings" base-type="0x54" wiki="EvilEngine/SSET"
        used-in="incredibles" doc="Settings of a level, which the game never reads.">
  <import from="base"/>
  <include struct="base_header"/>
  <include struct="links">
    <override id="rest" doc="Four 16-bit numbers of unknown meaning: 20, 20, 0 and one that varies."/>
  </include>
</layout>
