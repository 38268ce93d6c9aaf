/* Finds puzzles by their words, tags, kinds and speakers, all as the player reads them.
 * A search never changes, keeps its adventure alive, and may be read by several threads. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct _MgSearch MgSearch;

typedef enum
{
  MG_FACET_TAG,
  MG_FACET_KIND, /* by its name in the file, or "optional" */
  MG_FACET_SPEAKER,
  MG_N_FACETS,
} MgFacet;

/* A puzzle must satisfy every part that is not NULL. Letter case never matters. */
typedef struct
{
  char *words; /* each somewhere in its title, items, dialogue, tags or notes */
  char *facets[MG_N_FACETS];
} MgQuery;

typedef struct
{
  const char *name; /* as it was first spelled */
  guint n_puzzles;
} MgFacetValue;

gboolean mg_query_is_empty (const MgQuery *self);
MgQuery mg_query_copy (const MgQuery *self);
void mg_query_clear (MgQuery *self);

MgSearch *mg_search_new (const MgAdventure *adventure);
void mg_search_unref (MgSearch *self);

const MgAdventure *mg_search_get_adventure (const MgSearch *self);

/* Returns a table from the id of each puzzle that matches to the passage where it does, which is
 * NULL if its title is enough. The table owns both. */
GHashTable *mg_search_find (const MgSearch *self, const MgQuery *query);

/* Returns an array of MgFacetValue, in the order of their first use. The search owns the names. */
GArray *mg_search_list_values (const MgSearch *self, MgFacet facet);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MgQuery, mg_query_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSearch, mg_search_unref)

G_END_DECLS
