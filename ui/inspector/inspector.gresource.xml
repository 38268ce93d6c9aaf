<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/inspector">
    <file>mg-inspector.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>inspector.css</file>
  </gresource>
</gresources>
