<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/samples">
    <file compressed="true">larkreach.macguffin</file>
    <file compressed="true">lighthouse.macguffin</file>
    <file compressed="true">moon.macguffin</file>
  </gresource>
</gresources>
