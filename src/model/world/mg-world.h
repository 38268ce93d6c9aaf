/* A world: the maps of an outline resolved once, with pointers and indexes for ids.
 *
 * It keeps its adventure alive and owns its maps. What is open, or names nothing, is NULL, MG_NONE
 * or MG_NOWHERE. Only the generator changes one, its own; any other may be read by several
 * threads. */

#pragma once

#include "model/mg-adventure.h"
#include "model/world/mg-map.h"

G_BEGIN_DECLS

#define MG_MAX_WORLD_TILES (32 * 1024 * 1024)

typedef struct
{
  MgAdventure *adventure;
  GPtrArray *maps;   /* MgMap; the player starts on the first that needs no item */
  MgPlace **homes;   /* the place of each puzzle */
  guint travel_item; /* opens the sea routes and short cuts between earlier regions */

  /*< private >*/
  GStringChunk *strings;
} MgWorld;

/* An outline with no "world" gives a world with no maps. */
MgWorld *mg_world_new (const MgAdventure *adventure);
MgWorld *mg_world_ref (const MgWorld *self);
void mg_world_unref (MgWorld *self);

/* Whether it has a map, and every map has its tiles. */
gboolean mg_world_is_grown (const MgWorld *self);

/* NULL if there is none. */
MgMap *mg_world_find_map (const MgWorld *self, const char *id);

/* The region, place or gate at a path of the outline, or the place of the puzzle there. */
MgMapPart mg_world_find_part (const MgWorld *self, const char *path);

/* An item's id and its name for messages; NULL for MG_NONE. */
const char *mg_world_item_id (const MgWorld *self, guint item);
const char *mg_world_item_name (const MgWorld *self, guint item);

/* A copy of the text that lives as long as the world. */
const char *mg_world_keep_text (MgWorld *self, const char *text);

/* Gives a gate an obstacle, or none with NULL, and an item. */
void
mg_world_furnish_gate (const MgWorld *self, MgGate *gate, const MgRecord *obstacle, guint item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgWorld, mg_world_unref)

G_END_DECLS
