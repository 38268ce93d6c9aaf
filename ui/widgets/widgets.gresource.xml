<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/widgets">
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>widgets.css</file>
  </gresource>
</gresources>
