<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/play">
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>play.css</file>
  </gresource>
</gresources>
