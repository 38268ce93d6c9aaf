<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-macguffin">
    <comment>Macguffin outline</comment>
    <comment xml:lang="de">Macguffin-Entwurf</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.macguffin.Macguffin"/>
    <glob pattern="*.macguffin"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;macguffin-outline&quot;"/>
    </magic>
  </mime-type>
</mime-info>
