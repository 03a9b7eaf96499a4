<layout version="1" engine="evilengine" type="SLID" label="Slide properties" base-type="0x46" wiki="EvilEngine/SLID"
        used-in="incredibles" doc="Settings for sliding, which the game never reads.">
  <import from="base"/>
  <include struct="base_header"/>
  <include struct="links">
    <override id="rest" doc="Eleven floats of unknown meaning."/>
  </include>
</layout>
