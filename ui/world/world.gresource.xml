<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/world">
    <file preprocess="xml-stripblanks">mg-world-page.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>world.css</file>
  </gresource>
</gresources>
