<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/packs">
    <file>classic/world.macguffin-pack</file>
  </gresource>
</gresources>
