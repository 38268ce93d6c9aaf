<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/canvas">
    <file>empty-chart.svg</file>
    <file>mg-chart-menus.ui</file>
    <file>mg-chart-page.ui</file>
    <file>mg-count-popover.ui</file>
    <file>mg-zoom-controls.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/icons/scalable/actions">
    <file alias="mg-fit-symbolic.svg">icons/mg-fit-symbolic.svg</file>
    <file alias="mg-zoom-in-symbolic.svg">icons/mg-zoom-in-symbolic.svg</file>
    <file alias="mg-zoom-out-symbolic.svg">icons/mg-zoom-out-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>canvas.css</file>
  </gresource>
</gresources>
