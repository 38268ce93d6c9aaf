<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/dialogs">
    <file>mg-export-dialog.ui</file>
    <file>mg-generate-dialog.ui</file>
    <file>mg-shortcuts.ui</file>
    <file>mg-variations-dialog.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>dialogs.css</file>
  </gresource>
</gresources>
