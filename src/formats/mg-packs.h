/* Finds packs by name: those that are built in, and those in the user's data folder.
 * Any thread may call these. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

/* A built-in pack is read once and kept. */
MgRecord *mg_pack_load (const char *name, GError **error);

/* The names in the outline's "packs", or the default. */
GStrv mg_outline_dup_pack_names (const MgOutline *outline);

/* The packs that an outline names. One that cannot be loaded is left out, with a line in the
 * notices, which may be NULL. */
GPtrArray *mg_outline_load_packs (const MgOutline *outline, GPtrArray *notices);

/* The names of all that can be found, built-in ones first. */
GStrv mg_packs_list (void);

/* Checks a pack's file, copies it into the user's folder, and returns its name there, which is
 * numbered if a different pack has that name. */
char *mg_pack_install (GFile *file, GError **error);

G_END_DECLS
