/* The named generators of variables: int, float, pick, take, cycle, record and board.
 *
 * A roller serves one adventure, as take and cycle remember what they gave. Variables and rolls
 * are JSON values as in MG_VALUE_VARIABLES. */

#pragma once

#include "model/mg-library.h"
#include "model/mg-random.h"

G_BEGIN_DECLS

typedef struct _MgRoller MgRoller;

/* The library supplies boards with masks; it is borrowed, and may be NULL. */
MgRoller *mg_roller_new (const MgLibrary *library);
void mg_roller_free (MgRoller *self);

/* How far along the walkthrough the next rolls are, from 0 to 1. */
void mg_roller_set_progress (MgRoller *self, double progress);

/* Counts an earlier roll as taken, or no longer so. Note them all before rolling any. */
void mg_roller_note (MgRoller *self, GVariant *variable, GVariant *roll);
void mg_roller_forget (MgRoller *self, GVariant *variable, GVariant *roll);

/* Returns a full reference to the roll of a valid variable, and moves the seed on. As much of an
 * earlier roll, which may be NULL, is kept as still fits. */
GVariant *mg_roller_roll (MgRoller *self,
                          GVariant *variable,
                          GVariant *earlier,
                          MgSeed *seed,
                          GError **error);

/* Whether a variable, with all that is nested in it, can be rolled. */
gboolean mg_variable_validate (GVariant *variable, GError **error);
/* The name of its generator, or NULL for a constant or for what names none. */
const char *mg_variable_get_generator (GVariant *variable);
/* Whether its roll depends on the order of play. */
gboolean mg_variable_follows_play (GVariant *variable);
/* Where the chain of draws for a variable starts. */
MgSeed mg_variable_seed (MgSeed outline, const char *list, const char *id, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgRoller, mg_roller_free)

G_END_DECLS
