<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/widgets">
    <file>mg-member-row.ui</file>
    <file>mg-offer-list.ui</file>
    <file>mg-offer-row.ui</file>
    <file>mg-picker.ui</file>
    <file>mg-section.ui</file>
    <file>mg-summary-row.ui</file>
    <file>mg-value-editor.ui</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/css">
    <file>widgets.css</file>
  </gresource>
  <gresource prefix="/io/github/macguffin/Macguffin/icons/scalable/actions">
    <file alias="mg-why-symbolic.svg">icons/mg-why-symbolic.svg</file>
  </gresource>
</gresources>
