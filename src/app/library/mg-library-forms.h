/* The forms of the library's page. Each function appends sections to a box. */

#pragma once

#include "app/inspector/mg-forms.h"

G_BEGIN_DECLS

/* An item, a template or an obstacle: its members, sample rolls, and where it is used. */
void mg_form_build_entry (GtkBox *form, MgSubject *entry);

/* The subject of these two is the outline. */
void mg_form_build_tag (GtkBox *form, MgSubject *outline, const char *tag);
void mg_form_build_packs (GtkBox *form, MgSubject *outline);

/* The first of the document's packs that has the entry, or the tag on an item; else NULL. */
const MgRecord *mg_find_pack_with (MgDocument *document, const char *list, const char *id);

G_END_DECLS
