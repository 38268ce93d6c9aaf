<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/sidebar">
    <file>mg-pacing-panel.ui</file>
    <file>mg-problem-list.ui</file>
    <file>mg-problem-row.ui</file>
    <file>mg-puzzle-list.ui</file>
    <file>mg-search-box.ui</file>
    <file>mg-sidebar.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>sidebar.css</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/icons/scalable/actions">
    <file alias="mg-filter-symbolic.svg">icons/mg-filter-symbolic.svg</file>
  </gresource>
</gresources>
