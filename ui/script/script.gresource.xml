<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/script">
    <file>mg-script-row.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>script.css</file>
  </gresource>
</gresources>
