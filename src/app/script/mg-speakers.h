/* Who speaks in an outline's dialogue. A set of speakers is a GHashTable that owns its strings. */

#pragma once

#include "app/widgets/mg-offer.h"
#include "model/mg-outline.h"

G_BEGIN_DECLS

/* Those whose names are written out, in the scripts of all puzzles and templates. */
GHashTable *mg_speakers_collect (const MgOutline *outline);
/* Adds all of one script's, those that are placeholders too. */
void mg_speakers_add_script (GHashTable *speakers, const char *script);

/* Offers for those whose names start with the text, or NULL if there is none. */
GPtrArray *mg_speakers_offer (GHashTable *speakers, const char *start);

G_END_DECLS
