/* The plan of a world while it is made: which regions there are, what opens each, and where each
 * puzzle stands.
 *
 * It rests on one rule: a puzzle stands in a region whose key the tour has obtained before it
 * comes to that puzzle. So the tour can be walked on the map, step by step. The plan owns its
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
} MgPlan;

MgPlan *mg_plan_new (const MgOutline *outline, GPtrArray *packs);
void mg_plan_free (MgPlan *plan);

/* Returns FALSE, with the message as an MG_ERROR_NO_COMPLETION. */
gboolean mg_plan_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Those of all maps. */
GPtrArray *mg_plan_list_regions (const MgPlan *plan);
gboolean mg_plan_place_is_pinned (const MgPlan *plan, guint puzzle);

/* After how many steps of the tour an item is held, or a region is open; MG_NONE for never. */
guint mg_plan_obtained (const MgPlan *plan, guint item);
guint mg_plan_opens (const MgPlan *plan, const MgRegion *region);

/* Keys */

typedef struct
{
  guint item; /* MG_NONE if there is none */
  double merit;
} MgKey;

/* The best item to open what the player needs by a step, among those obtained after an earlier one
 * and, unless the obstacle is NULL, that get past it. */
MgKey mg_plan_find_key (const MgPlan *plan, guint after, guint by, const MgObstacle *obstacle);
void mg_plan_choose_travel_item (MgPlan *plan);

/* Obstacles */

GArray *mg_obstacles_new (const MgLibrary *library, const MgOutline *outline);
const MgObstacle *mg_plan_find_obstacle (const MgPlan *plan, const char *id);
gboolean mg_plan_item_passes (const MgPlan *plan, guint item, const MgObstacle *obstacle);
/* Gives the gate on a border its kind, its item and an obstacle that suits them. */
void mg_plan_furnish_gate (const MgPlan *plan, const MgBorder *border, MgGateKind kind, guint item);

/* Names. What these add is generated, and has an id of its own. */

const char *mg_plan_make_id (MgPlan *plan, const char *hint);
const char *mg_plan_roll_setting (const MgPlan *plan, MgSeed seed);
MgMap *mg_plan_add_map (MgPlan *plan);
MgRegion *mg_plan_add_region (MgPlan *plan, MgMap *map, const char *setting, guint key);
MgPlace *mg_plan_add_place (MgPlan *plan, MgRegion *region);
/* Names what has no name, or has one from another landscape than that of its setting. */
void mg_plan_name_all (MgPlan *plan);

/* The steps, in their order */

gboolean mg_plan_settle_regions (MgPlan *plan, GError **error);
void mg_plan_found_chapters (MgPlan *plan);
void mg_plan_house_puzzles (MgPlan *plan);
/* On failure, the region that has no way in is set, if that was the cause. */
gboolean mg_plan_choose_gates (MgPlan *plan,
                               MgLand *land,
                               guint64 *ports,
                               MgRegion **cut_off,
                               GError **error);
void mg_plan_store (const MgPlan *plan, MgBuilder *builder);

/* The first step of the tour that takes place in a region, or MG_NONE. */
guint mg_plan_first_visit (const MgPlan *plan, const MgRegion *region, gboolean pinned_only);
/* A map that the player can be on by a step, and that has room for a region. */
MgMap *mg_plan_map_with_room (MgPlan *plan, guint step);
/* Removes the generated regions in the set with all that is generated in them. */
void mg_plan_drop_regions (MgPlan *plan, GHashTable *regions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPlan, mg_plan_free)

G_END_DECLS
