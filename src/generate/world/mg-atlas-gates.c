/* Decides each border: the way into a region, a short cut, a way back, or sealed. */

#include "config.h"

#include "generate/world/mg-atlas.h"

#include "generate/world/mg-prerequisites.h"

#include <glib/gi18n.h>

#define LEAST_CROSSED_BORDER 8 /* a shorter one is sealed, unless it is a way in */
#define SHORT_CUT_DELAY 4      /* steps after the later side opens */

typedef struct
{
  MgAtlas *atlas;
  MgLand *land;
  MgRegion *entries[MG_MAX_MAP_REGIONS];
  const MgBorder *ways_in[MG_MAX_MAP_REGIONS];
  MgPrerequisites *prerequisites;
} Borders;

static MgBorder *
nth_border (const Borders *borders, guint index)
{
  return &g_array_index (borders->land->borders, MgBorder, index);
}

/* Whether the pins on a border, if there are any, allow a gate. */
static gboolean
pins_allow (const MgAtlas *atlas, const MgGate *gate, MgGateKind kind, guint item)
{
  const MgObstacle *obstacle;

  if (gate == NULL)
    return TRUE;
  if (((gate->pinned & MG_PINNED_KIND) && gate->kind != kind) ||
      ((gate->pinned & MG_PINNED_KEY) && gate->item != item))
    return FALSE;
  if (!(gate->pinned & MG_PINNED_OBSTACLE) || kind == MG_GATE_SEALED)
    return TRUE;

  obstacle = mg_atlas_find_obstacle (atlas, gate->obstacle);
  if (kind == MG_GATE_GATED)
    return obstacle->kind == kind && mg_atlas_item_passes (atlas, item, obstacle);

  return obstacle->kind == kind || (gate->pinned & MG_PINNED_KIND);
}

/* Two regions with one key have an open border, unless the designer has put something on it. */
static MgGateKind
entry_kind (const MgAtlas *atlas, const MgBorder *border, const MgRegion *region)
{
  gboolean alike = border->sides[0]->opens_with == border->sides[1]->opens_with;

  return region->opens_with == MG_NONE ||
             (alike && pins_allow (atlas, border->gate, MG_GATE_OPEN, MG_NONE))
           ? MG_GATE_OPEN
           : MG_GATE_GATED;
}

static guint
entry_item (const MgAtlas *atlas, const MgBorder *border, const MgRegion *region)
{
  return entry_kind (atlas, border, region) == MG_GATE_GATED ? region->opens_with : MG_NONE;
}

/* The way in that was there before, else the one from the latest region over the most land. */
static const MgBorder *
find_way_in (const Borders *borders, const MgRegion *region, guint64 entered)
{
  const MgAtlas *atlas = borders->atlas;
  const MgBorder *best = NULL;
  guint best_score = 0;

  for (guint i = 0; i < borders->land->borders->len; i++)
    {
      const MgBorder *border = nth_border (borders, i);
      const MgRegion *from = border->sides[border->sides[0] == region];
      MgGateKind kind = entry_kind (atlas, border, region);
      guint item = entry_item (atlas, border, region);
      guint score = 1 + from->index + (border->length >= LEAST_CROSSED_BORDER ? 2 : 0);

      if ((border->sides[0] != region && border->sides[1] != region) ||
          !((entered >> from->index) & 1) || border->crossing == MG_NONE ||
          mg_atlas_opens (atlas, from) > mg_atlas_opens (atlas, region) ||
          !pins_allow (atlas, border->gate, kind, item))
        continue;

      if (border->gate != NULL && border->gate->kind == kind && border->gate->item == item)
        score += 2 * MG_MAX_MAP_REGIONS;
      if (score > best_score)
        {
          best = border;
          best_score = score;
        }
    }

  return best;
}

/* Returns the first region that has none, or NULL. */
static MgRegion *
find_ways_in (Borders *borders)
{
  GPtrArray *regions = borders->land->map->regions;
  guint64 entered = 1;
  MgRegion *cut_off;
  gboolean progress;

  do
    {
      progress = FALSE;
      cut_off = NULL;
      for (guint i = 1; i < regions->len; i++)
        {
          const MgBorder *way =
            (entered >> i) & 1 ? NULL : find_way_in (borders, regions->pdata[i], entered);

          if (way != NULL)
            {
              borders->ways_in[i] = way;
              borders->entries[i] = way->sides[way->sides[0]->index == i];
              entered |= G_GUINT64_CONSTANT (1) << i;
              progress = TRUE;
            }
          else if (!((entered >> i) & 1) && cut_off == NULL)
            cut_off = regions->pdata[i];
        }
    }
  while (progress && cut_off != NULL);

  return cut_off;
}

static gboolean
explain_cut_off (const Borders *borders, const MgRegion *region, GError **error)
{
  for (guint i = 0; i < borders->land->borders->len; i++)
    {
      const MgBorder *border = nth_border (borders, i);
      const MgGate *gate = border->gate;

      if (border->sides[1] != region || gate == NULL ||
          pins_allow (borders->atlas, gate, entry_kind (borders->atlas, border, region),
                      entry_item (borders->atlas, border, region)))
        continue;

      if ((gate->pinned & MG_PINNED_OBSTACLE) && !(gate->pinned & (MG_PINNED_KIND | MG_PINNED_KEY)))
        return mg_atlas_refuse (
          error,
          _ (
            "Nothing that the player has in time gets past “%s”, and “%s” has no other way in. Choose another obstacle, or have an earlier puzzle give something that passes it."),
          gate->obstacle_name, mg_region_label (region));

      return mg_atlas_refuse (
        error,
        _ (
          "The pins on the border of “%s” and “%s” shut the only way into “%s” when the story needs it. Unpin them, or move the hub beside another earlier one."),
        mg_region_label (border->sides[0]), mg_region_label (region), mg_region_label (region));
    }

  return mg_atlas_refuse (
    error,
    _ (
      "“%s” would touch no region that the player has reached by the time the story gets there. Move it nearer to “%s”."),
    mg_region_label (region), mg_region_label (region->map->regions->pdata[region->index - 1]));
}

static gboolean
is_safe (const Borders *borders, const MgBorder *border, MgGateKind kind, guint item)
{
  const MgRegion *from = border->gate->between[0], *to = border->gate->between[1];

  if (!pins_allow (borders->atlas, border->gate, kind, item))
    return FALSE;
  if (kind == MG_GATE_SEALED)
    return TRUE;
  if (border->crossing == MG_NONE ||
      (kind == MG_GATE_GATED &&
       (item == MG_NONE || mg_atlas_obtained (borders->atlas, item) == MG_NONE)))
    return FALSE;

  return mg_prerequisites_allow (borders->prerequisites, from, to, item) &&
         (kind == MG_GATE_ONE_WAY ||
          mg_prerequisites_allow (borders->prerequisites, to, from, item));
}

static gboolean
try_gate (const Borders *borders, const MgBorder *border, MgGateKind kind, guint item)
{
  if (kind != MG_GATE_GATED)
    item = MG_NONE;
  if (!is_safe (borders, border, kind, item))
    return FALSE;

  mg_atlas_furnish_gate (borders->atlas, border, kind, item);

  return TRUE;
}

/* With the first item that is safe, among those won a little after both sides are open. */
static gboolean
try_short_cut (const Borders *borders, const MgBorder *border)
{
  const MgAtlas *atlas = borders->atlas;
  const MgObstacle *obstacle = border->gate->pinned & MG_PINNED_OBSTACLE
                                 ? mg_atlas_find_obstacle (atlas, border->gate->obstacle)
                                 : NULL;
  guint opens = mg_atlas_opens (atlas, border->sides[1]), n_steps = atlas->tour->steps->len;

  if (border->gate->pinned & MG_PINNED_KEY)
    return try_gate (borders, border, MG_GATE_GATED, border->gate->item);

  for (guint step = opens + SHORT_CUT_DELAY; step < n_steps + SHORT_CUT_DELAY;
       step += SHORT_CUT_DELAY)
    if (try_gate (borders, border, MG_GATE_GATED,
                  mg_atlas_find_key (atlas, step - SHORT_CUT_DELAY, step, obstacle).item))
      return TRUE;

  return try_gate (borders, border, MG_GATE_GATED, border->sides[1]->opens_with);
}

static gboolean
is_travelled (const MgAtlas *atlas, const MgRegion *region)
{
  return atlas->world->travel_item != MG_NONE &&
         mg_atlas_opens (atlas, region) < mg_atlas_obtained (atlas, atlas->world->travel_item);
}

static gboolean
has_travel_gate (const MgAtlas *atlas, const MgRegion *region)
{
  for (guint i = 0; i < region->map->gates->len; i++)
    {
      const MgGate *gate = region->map->gates->pdata[i];

      if (gate->item == atlas->world->travel_item &&
          (gate->between[0] == region || gate->between[1] == region))
        return TRUE;
    }

  return FALSE;
}

static gboolean
decide_afresh (const Borders *borders, const MgBorder *border)
{
  const MgAtlas *atlas = borders->atlas;
  MgSeed seed = mg_seed_derive (atlas->seed, border->gate->id);
  gboolean served =
    has_travel_gate (atlas, border->sides[0]) && has_travel_gate (atlas, border->sides[1]);
  double roll = mg_seed_fraction (&seed);

  if (border->gate->pinned & (MG_PINNED_KIND | MG_PINNED_KEY | MG_PINNED_OBSTACLE))
    return try_short_cut (borders, border) ||
           try_gate (borders, border, MG_GATE_ONE_WAY, MG_NONE) ||
           try_gate (borders, border, MG_GATE_OPEN, MG_NONE) ||
           try_gate (borders, border, MG_GATE_SEALED, MG_NONE);

  if (border->length >= LEAST_CROSSED_BORDER)
    {
      if (try_gate (borders, border, MG_GATE_OPEN, MG_NONE))
        return TRUE;
      if (!served && is_travelled (atlas, border->sides[1]) &&
          try_gate (borders, border, MG_GATE_GATED, atlas->world->travel_item))
        return TRUE;

      if ((roll < 0.4 && try_gate (borders, border, MG_GATE_ONE_WAY, MG_NONE)) ||
          (roll < 0.6 && try_short_cut (borders, border)))
        return TRUE;
    }

  return try_gate (borders, border, MG_GATE_SEALED, MG_NONE);
}

static gboolean
decide (const Borders *borders, MgBorder *border, GError **error)
{
  MgGate *gate = border->gate;
  gboolean chosen = gate != NULL && mg_point_is_somewhere (gate->at);
  const MgRegion *entered = NULL;

  for (guint side = 0; side < 2; side++)
    if (borders->ways_in[border->sides[side]->index] == border)
      entered = border->sides[side];

  /* The sea keeps apart those that meet only there. */
  if (entered == NULL && border->length == 0 && (gate == NULL || !(gate->pinned & MG_PINNED_PART)))
    {
      g_ptr_array_remove (borders->land->map->gates, g_steal_pointer (&border->gate));
      return TRUE;
    }

  if (gate == NULL)
    {
      g_autofree char *hint = g_strconcat (border->sides[1]->id, " gate", NULL);

      gate = border->gate =
        mg_map_add_gate (borders->land->map, mg_atlas_make_id (borders->atlas, hint));
    }
  /* From later to earlier, which is how it must lead if it is ever made one-way. */
  if (!(gate->pinned & MG_PINNED_PART))
    {
      gate->between[0] = border->sides[1];
      gate->between[1] = border->sides[0];
    }

  /* An obstacle that was pinned on a sealed border is meant to be got past, if it can be. */
  chosen &= gate->kind != MG_GATE_SEALED || !(gate->pinned & MG_PINNED_OBSTACLE);

  if (entered != NULL)
    mg_atlas_furnish_gate (borders->atlas, border, entry_kind (borders->atlas, border, entered),
                           entry_item (borders->atlas, border, entered));
  else if (!(chosen && try_gate (borders, border, gate->kind, gate->item)) &&
           !decide_afresh (borders, border))
    return mg_atlas_refuse (
      error,
      _ (
        "As it is pinned, the border of “%s” and “%s” would let the player skip part of the story, or could never be crossed. Seal it, or open it with an item that comes later."),
      mg_region_label (border->sides[0]), mg_region_label (border->sides[1]));

  gate->at =
    mg_land_point (borders->land, border->crossing != MG_NONE ? border->crossing : border->middle);

  return TRUE;
}

/* Gates between regions that no longer meet go, or are sealed if they are the designer's. */
static gboolean
match_gates_to_borders (Borders *borders, MgRegion **cut_off, GError **error)
{
  GPtrArray *gates = borders->land->map->gates;

  for (guint i = gates->len; i-- > 0;)
    {
      MgGate *gate = gates->pdata[i];
      MgBorder *border = mg_land_border (borders->land, gate->between[0], gate->between[1]);

      if (border != NULL && border->gate == NULL)
        border->gate = gate;
      else if (!(gate->pinned & MG_PINNED_PART))
        g_ptr_array_remove_index (gates, i);
      else if (pins_allow (borders->atlas, gate, MG_GATE_SEALED, MG_NONE))
        {
          gate->kind = MG_GATE_SEALED;
          gate->item = MG_NONE;
          gate->at = MG_NOWHERE;
        }
      else
        {
          *cut_off = gate->between[gate->between[1]->index > gate->between[0]->index];
          return mg_atlas_refuse (
            error,
            _ (
              "A gate is pinned between “%s” and “%s”, which would not touch. Move them side by side, or delete the gate."),
            mg_region_label (gate->between[0]), mg_region_label (gate->between[1]));
        }
    }

  return TRUE;
}

gboolean
mg_atlas_choose_gates (MgAtlas *atlas,
                       MgLand *land,
                       guint64 *ports,
                       MgRegion **cut_off,
                       GError **error)
{
  g_autoptr (MgPrerequisites) prerequisites = NULL;
  GPtrArray *regions = land->map->regions;
  Borders borders = { atlas, land };

  *cut_off = NULL;
  if (!match_gates_to_borders (&borders, cut_off, error))
    return FALSE;

  *cut_off = find_ways_in (&borders);
  if (*cut_off != NULL)
    return explain_cut_off (&borders, *cut_off, error);

  borders.prerequisites = prerequisites = mg_prerequisites_new (atlas, land->map, borders.entries);
  for (guint i = 0; i < land->borders->len; i++)
    if (!decide (&borders, nth_border (&borders, i), error))
      return FALSE;

  *ports = 0;
  for (guint i = 0; i < regions->len; i++)
    if (is_travelled (atlas, regions->pdata[i]) &&
        mg_prerequisites_allow (prerequisites, regions->pdata[0], regions->pdata[i],
                                atlas->world->travel_item))
      *ports |= G_GUINT64_CONSTANT (1) << i;

  return TRUE;
}
