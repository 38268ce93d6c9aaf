<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/canvas">
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>canvas.css</file>
  </gresource>
</gresources>
