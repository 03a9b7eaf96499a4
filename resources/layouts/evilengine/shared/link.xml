<library version="1" engine="evilengine">
  <import from="events_scooby" games="scooby"/>
  <import from="events_bfbb" games="bfbb"/>
  <import from="events_movie" games="movie incredibles"/>
  <import from="events_rotu" games="rotu"/>
  <import from="events_ratatouille" games="ratatouille"/>

  <!-- Industrial Park reads every parameter as an ID. The game passes four floats, and a few events take the first
       one's bits as an ID. None is known to take an integer's bits: handlers convert the float. -->
  <struct id="float_params">
    <field id="param1" type="f32" doc="The event's first argument. Whole numbers are stored as floats too."/>
    <field id="param2" type="f32" doc="The event's second argument."/>
    <field id="param3" type="f32" doc="The event's third argument."/>
    <field id="param4" type="f32" doc="The event's fourth argument."/>
  </struct>

  <struct id="event_params" doc="The four parameters of the event in the earlier field dstEvent.">
    <switch on="dstEvent" choices="event" size="16">
      <case group="text" label="Events that show a text" not-in="scooby">
        <include struct="float_params">
          <override id="param1" type="asset" target="TEXT" label="Text" doc="The text to show."/>
        </include>
      </case>
      <case group="texture" label="Events that change a texture" not-in="scooby">
        <include struct="float_params">
          <override id="param1" type="asset" target="RWTX" label="Texture" doc="The texture to show."/>
        </include>
      </case>
      <case group="visibility" label="Events that show or hide" not-in="scooby">
        <include struct="float_params">
          <override id="param1"
                    doc="77 makes a model pop in or out. Sent with Visible to a text box, these bits are the ID of a
                    text."/>
          <override id="param2" doc="With 77, the rate of the pop."/>
          <override id="param3" doc="With 77, how long the pop takes."/>
        </include>
      </case>
      <case group="amount" label="Events that give, take or set an amount" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Amount" doc="A whole number, stored as a float."/>
        </include>
      </case>
      <case group="time" label="Events that take a time" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Time" unit="s" doc="The time to set or add, or that the change takes."/>
        </include>
      </case>
      <case group="distance" label="Events that set a range" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Distance"
                    doc="The target is only updated within this distance. 0 means at any distance."/>
        </include>
      </case>
      <case group="translate" label="Events that slide a platform" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Distance" doc="How far to move along the axis."/>
          <override id="param2" label="Time" unit="s" doc="How long the move takes."/>
          <override id="param3" label="Ease in" unit="s" doc="The part of the time spent speeding up."/>
          <override id="param4" label="Ease out" unit="s" doc="The part of the time spent slowing down."/>
        </include>
      </case>
      <case group="rotate" label="Events that turn a platform" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Angle" unit="°" doc="How far to turn about the axis."/>
          <override id="param2" label="Time" unit="s" doc="How long the turn takes."/>
          <override id="param3" label="Ease in" unit="s" doc="The part of the time spent speeding up."/>
          <override id="param4" label="Ease out" unit="s" doc="The part of the time spent slowing down."/>
        </include>
      </case>
      <case group="launch" label="Events that launch a boulder at a point" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="X" doc="Where it lands."/>
          <override id="param2" label="Y" doc="Where it lands."/>
          <override id="param3" label="Z" doc="Where it lands."/>
          <override id="param4" label="Time" unit="s" doc="How long it flies."/>
        </include>
      </case>
      <case group="shake" label="Events that shake the camera" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Time" unit="s" doc="How long the shake lasts."/>
          <override id="param2" label="Magnitude" doc="How far the camera moves."/>
          <override id="param3" label="Cycles" doc="How fast it shakes."/>
          <override id="param4" label="Rotation" doc="How far the camera turns."/>
        </include>
      </case>
      <case group="number" label="Events that pick by number" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Number" doc="Which one: a whole number, stored as a float."/>
        </include>
      </case>
      <case group="animation" label="Events that play an animation" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Animation" doc="Its place in the target's animation list, counted from 1."/>
        </include>
      </case>
      <case group="animation_range" label="Events that play a random animation" games="bfbb">
        <include struct="float_params">
          <override id="param1" label="First" doc="The first animation to pick from, counted from 1."/>
          <override id="param2" label="Last" doc="The last one."/>
        </include>
      </case>
      <case group="animation_chance" label="Events that may play an animation" games="bfbb">
        <include struct="float_params">
          <override id="param1" label="Animation" doc="Its place in the target's animation list, counted from 1."/>
          <override id="param2" label="Chance" unit="%" doc="How likely it is to play."/>
        </include>
      </case>
      <case group="speed" label="Events that change a platform's speed" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Speed" doc="The distance per second to set or add, on a route of move points."/>
        </include>
      </case>
      <case group="driver" label="Events that make the target carry the owner" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Turns with it"
                    doc="0 follows only the target's position, and 1 its rotation too."/>
        </include>
      </case>
      <case group="checkpoint" label="Events that set a checkpoint" games="bfbb">
        <include struct="float_params">
          <override id="param1" label="Facing" unit="°"
                    doc="The player's yaw on starting again. 0 keeps the present one."/>
        </include>
      </case>
      <case group="skydome" label="Events that make a sky" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Order" doc="Sorts the skies for drawing."/>
          <override id="param2" label="Follows height" doc="If not 0, the sky also moves up and down with the camera."/>
        </include>
      </case>
      <case group="goo" label="Events that make goo" games="bfbb">
        <include struct="float_params">
          <override id="param1" label="Depth" doc="How deep the goo is."/>
          <override id="param2" label="Freeze group" doc="Goo with the same number freezes together."/>
        </include>
      </case>
      <case group="offset" label="Events that take an offset" games="bfbb">
        <include struct="float_params">
          <override id="param1" label="X" doc="The offset from the asset that is followed or struck."/>
          <override id="param2" label="Y" doc="The offset from the asset that is followed or struck."/>
          <override id="param3" label="Z" doc="The offset from the asset that is followed or struck."/>
        </include>
      </case>
      <case group="launch_at_asset" label="Events that launch a boulder at the argument asset" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Time" unit="s" doc="How long it flies."/>
          <override id="param2" label="Spread" doc="How far it may miss along each axis."/>
        </include>
      </case>
      <case group="launch_at_player" label="Events that launch a boulder at the player" not-in="scooby">
        <include struct="float_params">
          <override id="param1" label="Time" unit="s" doc="How long it flies."/>
          <override id="param2" label="Lead" doc="0 aims at where the player is, and 1 at where the player will be."/>
          <override id="param3" label="Spread" doc="How far it may miss along each axis."/>
        </include>
      </case>
      <default>
        <include struct="float_params"/>
      </default>
    </switch>
  </struct>

  <struct id="link" label="Link" doc="Sends an event to an asset when its owner receives one.">
    <summary text="{srcEvent} -> {dstEvent}: {dstAssetID}"/>
    <field at="0x00" id="srcEvent" type="u16" choices="event" label="Receive event"
           doc="The event that sets the link off."/>
    <field at="0x02" id="dstEvent" type="u16" choices="event" label="Send event" doc="The event that the target gets."/>
    <field at="0x04" id="dstAssetID" type="asset" label="Target" doc="The asset that gets the event."/>
    <include struct="event_params"/>
    <field at="0x18" id="paramWidgetAssetID" type="asset" label="Argument asset"
           doc="An asset that is passed with the event, such as a place to go to."/>
    <field at="0x1C" id="chkAssetID" type="asset" label="Only from"
           doc="If set, the link only answers an event that this asset sent."/>
  </struct>
</library>
