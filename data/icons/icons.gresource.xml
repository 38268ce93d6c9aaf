<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Compiled in too, so that an editor that is not installed has its icon. -->
  <gresource prefix="/io/github/macguffin/Macguffin/icons/scalable/apps">
    <file alias="io.github.macguffin.Macguffin.svg">hicolor/scalable/apps/io.github.macguffin.Macguffin.svg</file>
  </gresource>
</gresources>
