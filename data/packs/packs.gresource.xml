<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/macguffin/Macguffin/packs">
    <file>classic/about.macguffin-pack</file>
    <file>classic/items-abilities.macguffin-pack</file>
    <file>classic/items-flags.macguffin-pack</file>
    <file>classic/items-goods.macguffin-pack</file>
    <file>classic/items-knowledge.macguffin-pack</file>
    <file>classic/items-tools.macguffin-pack</file>
    <file>classic/puzzles-crafts.macguffin-pack</file>
    <file>classic/puzzles-finds.macguffin-pack</file>
    <file>classic/puzzles-general.macguffin-pack</file>
    <file>classic/puzzles-locks.macguffin-pack</file>
    <file>classic/puzzles-repairs.macguffin-pack</file>
    <file>classic/puzzles-riddles.macguffin-pack</file>
    <file>classic/puzzles-story.macguffin-pack</file>
    <file>classic/puzzles-trades.macguffin-pack</file>
    <file>classic/puzzles-travel.macguffin-pack</file>
    <file>classic/puzzles-tricks.macguffin-pack</file>
    <file>classic/setting-city.macguffin-pack</file>
    <file>classic/setting-coast.macguffin-pack</file>
    <file>classic/setting-desert.macguffin-pack</file>
    <file>classic/setting-forest.macguffin-pack</file>
    <file>classic/setting-mountain.macguffin-pack</file>
    <file>classic/setting-swamp.macguffin-pack</file>
    <file>classic/world.macguffin-pack</file>
  </gresource>
</gresources>
