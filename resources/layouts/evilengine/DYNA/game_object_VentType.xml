<layout version="1" engine="evilengine" type="DYNA.game_object_VentType" extends="DYNA" offset="0x10"
        label="Vent type" wiki="EvilEngine/DYNA/game_object:VentType" used-in="movie rotu ratatouille"
        doc="The particles and sounds of each stage of the vents that name it.">
  <summary text="{damageEmitter}"/>
  <field at="0x10" id="idleEmitter" type="asset" target="PARE"/>
  <field at="0x14" id="idleSound" type="asset" target="SGRP"/>
  <field at="0x18" id="warnEmitter" type="asset" target="PARE"/>
  <field at="0x1C" id="warnSound" type="asset" target="SGRP"/>
  <field at="0x20" id="damageEmitter" type="asset" target="PARE"/>
  <field at="0x24" id="damageSound" type="asset" target="SGRP"/>
</layout>
