/* The stages while they are being generated: drafts of their records, and what each stands for. */

#pragma once

#include "model/mg-proposal.h"
#include "model/world/mg-world.h"
#include "model/world/stages/mg-network.h"

G_BEGIN_DECLS

typedef struct _MgStageDraft MgStageDraft;

struct _MgStageDraft
{
  MgRecord *record;
  const char *id;
  guint index;
  MgStageKind kind;

  /* What it stands for: one of these, or none if it is the designer's to join up. */
  const MgMap *map;
  const MgPlace *place;
  guint cutscene; /* a puzzle */

  GArray *puzzles; /* guint */
  gboolean puzzles_pinned;

  int width, height;
  const char *door; /* the id of its main entrance */
  MgPoint door_at;
  GHashTable *taken; /* the tiles that something stands on; NULL until one is asked for */
};

typedef struct
{
  const MgAdventure *adventure;
  const MgWorld *world;
  MgRecord *record;  /* the draft of "world" */
  GPtrArray *stages; /* MgStageDraft, in the order of their records */
  GHashTable *sites; /* from each MgMap and MgPlace to its stage */
  guint *stage_of;   /* for each puzzle */
  GHashTable *kept;  /* the generated records that are still wanted */
} MgStagePlan;

/* Finds or adds a record for every stage, drops those left over, and shares out the puzzles. */
MgStagePlan *mg_stage_plan_new (const MgWorld *world, MgBuilder *builder);
void mg_stage_plan_free (MgStagePlan *self);

/* The stage of a map or a place; NULL for NULL. */
MgStageDraft *mg_stage_plan_find (const MgStagePlan *self, gconstpointer site);
/* Where the player first arrives; NULL if there is no map. */
const MgMap *mg_stage_plan_get_first_map (const MgStagePlan *self);

/* The child with an id, which is added as a generated one if it is missing, and marked as kept. */
MgRecord *
mg_stage_plan_ensure (MgStagePlan *self, MgRecord *holder, const char *list, const char *id);
/* Removes the generated children that were not marked. */
void mg_stage_plan_prune (MgStagePlan *self, MgRecord *holder, const char *list);

/* mg-stage-floor.c: the tiles of one stage */

/* Settles its size and its main entrance. */
void mg_stage_plan_lay_floor (MgStagePlan *self, MgStageDraft *stage);
gboolean mg_stage_draft_contains (const MgStageDraft *stage, MgPoint tile);
/* The nearest tile that can be walked to and that nothing stands on. */
MgPoint mg_stage_draft_take_tile (MgStageDraft *stage, MgPoint near);
/* The tiles beside the main entrance, and how many. The way out is the first, and whoever comes in
 * or goes out crosses one of the others. */
guint mg_stage_draft_list_threshold (const MgStageDraft *stage, MgPoint tiles[MG_N_HEADINGS]);

/* mg-stage-ways.c: the entrances and triggers that join stages, and the start */

void mg_stage_plan_join (MgStagePlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgStagePlan, mg_stage_plan_free)

G_END_DECLS
