<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/stages">
    <file>mg-board-preview.ui</file>
    <file>mg-stages-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>stages.css</file>
  </gresource>
</gresources>
