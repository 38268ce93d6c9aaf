/* The few words that a chart adds to titles and names. Each text belongs to the captions, and is
 * good until the next; it is NULL where there is nothing to say. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct _MgCaptions MgCaptions;

MgCaptions *mg_captions_new (const MgAdventure *adventure);
void mg_captions_free (MgCaptions *self);

/* A card's title, and its second line: its kind, its tags, where it stands. */
const char *mg_captions_name_puzzle (MgCaptions *self, guint puzzle);
const char *mg_captions_describe_puzzle (MgCaptions *self, guint index);
const char *mg_captions_describe_act (MgCaptions *self, guint act, guint n_puzzles);
/* The tag for a link that is one of several alternatives, or that feeds a need with a count. */
const char *mg_captions_tag_link (MgCaptions *self, guint link);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCaptions, mg_captions_free)

G_END_DECLS
