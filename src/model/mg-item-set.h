/* A set of a library's items, by their indexes. Sets that meet must be of one size. */

#pragma once

#include "model/mg-basics.h"

G_BEGIN_DECLS

typedef struct
{
  guint size;
  guint n_words;
  guint64 words[];
} MgItemSet;

/* Empty, with room for the indexes below the size. */
MgItemSet *mg_item_set_new (guint size);
void mg_item_set_free (MgItemSet *self);

void mg_item_set_add (MgItemSet *self, guint index);
gboolean mg_item_set_has (const MgItemSet *self, guint index);
guint mg_item_set_count (const MgItemSet *self);

void mg_item_set_intersect (MgItemSet *self, const MgItemSet *other);
void mg_item_set_unite (MgItemSet *self, const MgItemSet *other);
void mg_item_set_invert (MgItemSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgItemSet, mg_item_set_free)

G_END_DECLS
