<layout version="1" engine="evilengine" type="NPCS" label="NPC settings" wiki="EvilEngine/NPCS"
        used-in="incredibles rotu" doc="Named parameters that several characters share.">
  <field at="0x00" id="unknown_0x00" type="unknown" size="rest" label="Parameters"
         doc="A 32-bit count, then that many parameters stored as in a MINF."/>
</layout>
