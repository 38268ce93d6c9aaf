<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/library">
    <file>mg-library-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>library.css</file>
  </gresource>
</gresources>
