/* An atlas is the plan of a world while it is made: which regions there are, what opens each, and
 * where each puzzle stands.
 *
 * It rests on one rule: a puzzle stands in a region whose key the tour has obtained before it
 * comes to that puzzle. So the tour can be walked on the map, step by step. The atlas owns its
 * world, and changes it in place. */

#pragma once

#include "analysis/world/mg-tour.h"
#include "generate/world/mg-land.h"
#include "model/mg-library.h"
#include "model/world/mg-world.h"

G_BEGIN_DECLS

typedef struct
{
  const MgRecord *record;
  MgDomain *domain;
  MgGateKind kind;
  double weight;
} MgObstacle;

typedef struct
{
  MgWorld *world;
  const MgAdventure *adventure;
  MgLibrary *library;
  MgSeed seed;
  GArray *walkthrough;
  MgTour *tour;
  guint8 *leads_to_goal; /* for each puzzle */
  guint8 *bottlenecks;   /* likewise */
  GArray *obstacles;     /* MgObstacle */
  GHashTable *ids;       /* of maps, regions, places and gates */
  GHashTable *names;
  GHashTable *unsettled; /* the regions whose key is yet to be chosen */
} MgAtlas;

MgAtlas *mg_atlas_new (const MgOutline *outline, GPtrArray *packs);
void mg_atlas_free (MgAtlas *atlas);

/* Returns FALSE, with the message as an MG_ERROR_NO_COMPLETION. */
gboolean mg_atlas_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Those of all maps. */
GPtrArray *mg_atlas_list_regions (const MgAtlas *atlas);
gboolean mg_atlas_place_is_pinned (const MgAtlas *atlas, guint puzzle);

/* After how many steps of the tour an item is held, or a region is open; MG_NONE for never. */
guint mg_atlas_obtained (const MgAtlas *atlas, guint item);
guint mg_atlas_opens (const MgAtlas *atlas, const MgRegion *region);

/* Keys */

typedef struct
{
  guint item; /* MG_NONE if there is none */
  double merit;
} MgKey;

/* The best item to open what the player needs by a step, among those obtained after an earlier one
 * and, unless the obstacle is NULL, that get past it. */
MgKey mg_atlas_find_key (const MgAtlas *atlas, guint after, guint by, const MgObstacle *obstacle);
void mg_atlas_choose_travel_item (MgAtlas *atlas);

/* Obstacles */

GArray *mg_obstacles_new (const MgLibrary *library, const MgOutline *outline);
const MgObstacle *mg_atlas_find_obstacle (const MgAtlas *atlas, const char *id);
gboolean mg_atlas_item_passes (const MgAtlas *atlas, guint item, const MgObstacle *obstacle);
/* Gives the gate on a border its kind, its item and an obstacle that suits them. */
void
mg_atlas_furnish_gate (const MgAtlas *atlas, const MgBorder *border, MgGateKind kind, guint item);

/* Names. What these add is generated, and has an id of its own. */

const char *mg_atlas_make_id (MgAtlas *atlas, const char *hint);
const char *mg_atlas_roll_setting (const MgAtlas *atlas, MgSeed seed);
MgMap *mg_atlas_add_map (MgAtlas *atlas);
MgRegion *mg_atlas_add_region (MgAtlas *atlas, MgMap *map, const char *setting, guint key);
/* With a name, it is a settlement. */
MgPlace *mg_atlas_add_place (MgAtlas *atlas, MgRegion *region, const char *name);
/* The place that an item such as “way to Gallows End” reads as if its variable "place" is true, or
 * NULL. */
char *mg_atlas_dup_promise (const MgAtlas *atlas, guint item);
/* Names what has no name, or has one from another landscape than that of its setting. */
void mg_atlas_name_all (MgAtlas *atlas);

/* The steps, in their order */

gboolean mg_atlas_settle_regions (MgAtlas *atlas, GError **error);
void mg_atlas_found_chapters (MgAtlas *atlas);
void mg_atlas_house_puzzles (MgAtlas *atlas);
/* On failure, the region that has no way in is set, if that was the cause. */
gboolean mg_atlas_choose_gates (MgAtlas *atlas,
                                MgLand *land,
                                guint64 *ports,
                                MgRegion **cut_off,
                                GError **error);
void mg_atlas_store (const MgAtlas *atlas, MgBuilder *builder);

/* The first step of the tour that takes place in a region, or MG_NONE. */
guint mg_atlas_first_visit (const MgAtlas *atlas, const MgRegion *region, gboolean pinned_only);
/* A map that the player can be on by a step, and that has room for a region. */
MgMap *mg_atlas_map_with_room (MgAtlas *atlas, guint step);
/* Removes the generated regions in the set with all that is generated in them. */
void mg_atlas_drop_regions (MgAtlas *atlas, GHashTable *regions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgAtlas, mg_atlas_free)

G_END_DECLS
