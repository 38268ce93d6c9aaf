/* A network: the stages of an outline resolved once, with pointers and indexes for ids.
 *
 * It never changes, keeps its adventure alive, and may be read by several threads. Stages have
 * the indexes that they have in the outline. What is open, or names nothing, is NULL or MG_NONE. */

#pragma once

#include "model/mg-adventure.h"
#include "model/world/stages/mg-stage-types.h"

G_BEGIN_DECLS

/* All three in the order of their members' choices. */
typedef enum
{
  MG_STAGE_PLACE,
  MG_STAGE_MAP,
  MG_STAGE_CUTSCENE,
} MgStageKind;

typedef enum
{
  MG_LEAVE_ANYTIME,
  MG_LEAVE_WHEN_COMPLETE,
} MgLeave;

typedef enum
{
  MG_ACTION_TELEPORT,
  MG_ACTION_SCRIPT,
} MgAction;

typedef struct
{
  guint stage;
  const MgRecord *entrance;
} MgDestination;

typedef struct
{
  const MgRecord *record;
  const char *id;
  guint stage; /* that it lies in */
  MgAction action;
  MgIndexes when;   /* items */
  guint puzzle;     /* that it plays */
  MgDestination to; /* of a teleport */
} MgTrigger;

typedef struct
{
  const MgRecord *record;
  const char *id;
  const char *name; /* never NULL */
  MgStageKind kind;
  const MgRecord *site; /* its map or its place */
  MgLeave leave;
  guint completed_by;
  MgIndexes puzzles; /* as it lists them */
  guint first_trigger, n_triggers;
} MgStage;

typedef struct
{
  MgAdventure *adventure;
  MgStage *stages;
  MgTrigger *triggers;
  guint n_stages, n_triggers;
  guint *stage_of; /* for each puzzle, the first stage that lists it */
  MgDestination start;

  /*< private >*/
  GPtrArray *blocks;
} MgNetwork;

/* An outline with no "world" gives a network with no stages. */
MgNetwork *mg_network_new (const MgAdventure *adventure);
MgNetwork *mg_network_ref (const MgNetwork *self);
void mg_network_unref (MgNetwork *self);

guint mg_network_find_stage (const MgNetwork *self, const char *id);

/* Whether a stage stands for a map, a place or a puzzle's cutscene, so that its ways in and out
 * are generated. Any other is the designer's to join up. */
gboolean mg_stage_is_derived (const MgStage *stage);

/* An array of MgLine: a trigger's own script, else what is said on solving its puzzle. */
GPtrArray *mg_network_dup_script (const MgNetwork *self, const MgTrigger *trigger);

char *mg_stage_dup_path (const MgStage *stage);
char *mg_trigger_dup_path (const MgNetwork *network, const MgTrigger *trigger);

/* A stage's kind, which while it is open follows from what the stage stands for. */
MgStageKind mg_stage_record_get_kind (const MgRecord *stage);
/* Likewise a trigger's action. */
MgAction mg_trigger_record_get_action (const MgRecord *trigger);

/* The needs (guint) on the way to a puzzle that no puzzle of its own stage can meet. */
GArray *
mg_adventure_list_outside_needs (const MgAdventure *self, const guint *stage_of, guint puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgNetwork, mg_network_unref)

G_END_DECLS
