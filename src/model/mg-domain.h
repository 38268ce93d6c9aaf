/* Domains: sets of items, written as in "ancient & (valuable | #idol) & !cursed".
 *
 * A trait is what a domain tests an item for: a tag or a kind, folded by mg_text_fold(), or
 * "#" and the id of the item or of its source. */

#pragma once

#include "model/mg-item-set.h"
#include "model/mg-record.h"

G_BEGIN_DECLS

typedef struct _MgDomain MgDomain;

/* NULL or blank text is everything. A domain that stands in a record always parses. */
MgDomain *mg_domain_parse (const char *text, GError **error);
void mg_domain_free (MgDomain *self);

/* A NULL item is a plain flag, such as Fill mints. */
gboolean mg_domain_accepts (const MgDomain *self, const MgRecord *item);

/* Adds to an empty set the items that have a trait. */
typedef void (*MgTraitFunc) (const char *trait, MgItemSet *items, gconstpointer user_data);

MgItemSet *
mg_domain_evaluate (const MgDomain *self, guint n_items, MgTraitFunc func, gconstpointer user_data);

/* The tags that an item needs to be in the domain, by its first alternative. */
GStrv mg_domain_suggest_tags (const MgDomain *self);

GStrv mg_item_dup_traits (const MgRecord *item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDomain, mg_domain_free)

G_END_DECLS
