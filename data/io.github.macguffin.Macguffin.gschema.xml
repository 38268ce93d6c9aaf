<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="macguffin">
  <schema id="io.github.macguffin.Macguffin" path="/io/github/macguffin/Macguffin/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the sidebar is shown</summary>
    </key>
    <key name="show-inspector" type="b">
      <default>true</default>
      <summary>Whether the inspector is shown</summary>
    </key>
    <key name="sidebar-width" type="i">
      <default>250</default>
      <summary>Width of the sidebar</summary>
    </key>
    <key name="inspector-width" type="i">
      <default>340</default>
      <summary>Width of the inspector</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Addresses of the files used last, the latest first</summary>
    </key>
  </schema>
</schemalist>
