/* One telling of an adventure by the rule of play: what is said, what changes hands, and what fires
 * by itself. It only goes forwards, and keeps its adventure alive. */

#pragma once

#include "analysis/mg-play.h"

G_BEGIN_DECLS

typedef enum
{
  MG_BEAT_ACT,     /* the title of an act that opens */
  MG_BEAT_DEED,    /* the title of a puzzle that the player solves */
  MG_BEAT_ATTEMPT, /* of one that is tried too early */
  MG_BEAT_EVENT,   /* of one that fires by itself */
  MG_BEAT_LINE,    /* speech or narration */
  MG_BEAT_REPLY,   /* the option that the player chose */
  MG_BEAT_HINT,
  MG_BEAT_GAIN,
  MG_BEAT_NOTE, /* what was used up, is missing or was skipped */
  MG_BEAT_END,
} MgBeatKind;

/* A paragraph of the transcript, in plain text. */
typedef struct
{
  MgBeatKind kind;
  char *speaker; /* NULL but for speech */
  char *text;
} MgBeat;

typedef struct _MgStory MgStory;

/* The blocked puzzles are a byte each. Nothing fires until it is begun. */
MgStory *mg_story_new (const MgAdventure *adventure, const guint8 *blocked);
void mg_story_free (MgStory *self);

/* Before it is begun: solves those of some puzzles that can be, in order and in silence. */
void mg_story_skip (MgStory *self, MgIndexes order);
void mg_story_begin (MgStory *self);

/* These three first pass over any choice that is waiting. The first two do nothing else, and return
 * FALSE, unless the puzzle can be solved, or is locked. */
gboolean mg_story_solve (MgStory *self, guint puzzle);
gboolean mg_story_attempt (MgStory *self, guint puzzle);
void mg_story_hint (MgStory *self, guint puzzle);

/* The MgOptions that the player has to choose from, or NULL, and the puzzle that they belong to. */
const GPtrArray *mg_story_get_options (const MgStory *self);
guint mg_story_get_topic (const MgStory *self);
void mg_story_choose (MgStory *self, guint option);

const MgPlay *mg_story_get_play (const MgStory *self);
/* Of MgBeat. */
const GPtrArray *mg_story_get_transcript (const MgStory *self);
/* Whether an ending or the goal is solved. What is left can still be played. */
gboolean mg_story_has_ended (const MgStory *self);
/* Whether it has not ended, and nothing can be solved. */
gboolean mg_story_is_stuck (const MgStory *self);
/* Whether a puzzle has been met, and is neither solved nor solvable. */
gboolean mg_story_is_locked (const MgStory *self, guint puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgStory, mg_story_free)

G_END_DECLS
