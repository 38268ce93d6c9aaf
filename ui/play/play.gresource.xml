<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/play">
    <file>mg-play-page.ui</file>
    <file>mg-play-row.ui</file>
    <file>mg-transcript.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>play.css</file>
  </gresource>
</gresources>
