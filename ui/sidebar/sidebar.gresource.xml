<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/sidebar">
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>sidebar.css</file>
  </gresource>
</gresources>
