<layout version="1" engine="evilengine" type="DYNA.game_object_train_car" extends="DYNA" offset="0x10"
        label="Train car" wiki="EvilEngine/DYNA/game_object:train_car" source="zTrainCar.cpp"
        used-in="incredibles ratatouille" doc="An entity that rolls along splines, alone or hitched to another.">
  <import from="dyna_common"/>
  <import from="dyna_entity"/>
  <summary text="{modelInfoID} on {start_spline}"/>
  <include at="0x10" struct="dyna_entity"/>
  <field at="0x60" id="parent_car" type="asset" target="DYNA.game_object_train_car" doc="The car that pulls it."/>
  <field at="0x64" id="start_spline" type="asset" target="SPLN"/>
  <field at="0x68" id="initial_u" type="f32" doc="How far along that spline it starts."/>
  <field at="0x6C" id="front_axle_dist" type="f32"/>
  <field at="0x70" id="rear_axle_dist" type="f32"/>
  <field at="0x74" id="front_hitch_dist" type="f32"/>
  <field at="0x78" id="rear_hitch_dist" type="f32"/>
  <field at="0x7C" id="axle_width" type="f32"/>
  <field at="0x80" id="have_sparks" type="u8" choices="boolean"/>
  <field at="0x81" id="destructible" type="u8" choices="boolean"/>
  <field at="0x82" id="pad2" type="pad" size="2"/>
  <field at="0x84" id="nav_mesh" type="asset" target="NGMS" doc="The mesh that enemies on the car find their way on."/>
  <field at="0x88" id="nav_mesh_group_index" type="u8"/>
  <field at="0x89" id="pad3" type="pad" size="3"/>
</layout>
