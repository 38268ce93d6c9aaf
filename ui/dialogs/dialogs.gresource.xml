<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/dialogs">
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>dialogs.css</file>
  </gresource>
</gresources>
