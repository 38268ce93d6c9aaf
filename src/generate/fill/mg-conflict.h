/* Why there is no completion: a few puzzles that conflict, and what to say about them. */

#pragma once

#include "generate/fill/mg-glue.h"
#include "generate/fill/mg-grow.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *puzzles;      /* they have no answer together; if few, any fewer have one */
  MgGlueResult *result; /* what the search says of these alone */
} MgConflict;

/* Takes the result of a search that showed the draft to have no answer. */
MgConflict *mg_conflict_find (MgDraft *draft, const MgGlueOptions *options, MgGlueResult *result);
void mg_conflict_free (MgConflict *self);

/* Both set the error, and add the paths of what conflicts to an array of strings. */
void mg_conflict_refuse (const MgConflict *conflict,
                         const MgDraft *draft,
                         GPtrArray *paths,
                         GError **error);
void mg_growth_refuse (MgGrowResult result,
                       const MgDraft *draft,
                       guint total,
                       GPtrArray *paths,
                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgConflict, mg_conflict_free)

G_END_DECLS
