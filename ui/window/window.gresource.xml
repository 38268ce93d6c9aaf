<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/window">
    <file>mg-notice-bar.ui</file>
    <file>mg-welcome-page.ui</file>
    <file>mg-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>window.css</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/icons/scalable/actions">
    <file alias="mg-chart-symbolic.svg">icons/mg-chart-symbolic.svg</file>
    <file alias="mg-dice-symbolic.svg">icons/mg-dice-symbolic.svg</file>
    <file alias="mg-document-symbolic.svg">icons/mg-document-symbolic.svg</file>
    <file alias="mg-inspector-symbolic-rtl.svg">icons/mg-inspector-symbolic-rtl.svg</file>
    <file alias="mg-inspector-symbolic.svg">icons/mg-inspector-symbolic.svg</file>
    <file alias="mg-key-symbolic.svg">icons/mg-key-symbolic.svg</file>
    <file alias="mg-library-symbolic.svg">icons/mg-library-symbolic.svg</file>
    <file alias="mg-open-symbolic.svg">icons/mg-open-symbolic.svg</file>
    <file alias="mg-pin-symbolic.svg">icons/mg-pin-symbolic.svg</file>
    <file alias="mg-play-symbolic.svg">icons/mg-play-symbolic.svg</file>
    <file alias="mg-puzzle-symbolic.svg">icons/mg-puzzle-symbolic.svg</file>
    <file alias="mg-redo-symbolic-rtl.svg">icons/mg-redo-symbolic-rtl.svg</file>
    <file alias="mg-redo-symbolic.svg">icons/mg-redo-symbolic.svg</file>
    <file alias="mg-sidebar-symbolic-rtl.svg">icons/mg-sidebar-symbolic-rtl.svg</file>
    <file alias="mg-sidebar-symbolic.svg">icons/mg-sidebar-symbolic.svg</file>
    <file alias="mg-spark-symbolic.svg">icons/mg-spark-symbolic.svg</file>
    <file alias="mg-stages-symbolic.svg">icons/mg-stages-symbolic.svg</file>
    <file alias="mg-undo-symbolic-rtl.svg">icons/mg-undo-symbolic-rtl.svg</file>
    <file alias="mg-undo-symbolic.svg">icons/mg-undo-symbolic.svg</file>
    <file alias="mg-world-symbolic.svg">icons/mg-world-symbolic.svg</file>
  </gresource>
</gresources>
