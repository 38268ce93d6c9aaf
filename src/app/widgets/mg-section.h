/* A group of rows in a form, under a heading. Its rows are either added once, or follow a list of
 * keys that is read afresh whenever the document changes. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_SECTION (mg_section_get_type ())

G_DECLARE_FINAL_TYPE (MgSection, mg_section, MG, SECTION, GtkBox)

/* The title may be NULL. */
MgSection *mg_section_new (MgSubject *subject, const char *title);
MgSubject *mg_section_get_subject (MgSection *self);
/* Puts a button at the end of the heading. */
void mg_section_add_action (MgSection *self, GtkWidget *button);

void mg_section_add_row (MgSection *self, GtkWidget *row);
/* Adds the rows of some members, up to NULL, or with NULL for the list of all that are plain. */
void mg_section_add_members (MgSection *self, const char *const *members);

typedef struct
{
  /* Adds copies of the keys that should have rows, in order. The record exists. */
  void (*list_keys) (MgSubject *subject, const char *detail, GPtrArray *keys);
  GtkWidget *(*make_row) (MgSubject *subject, const char *detail, const char *key);
  /* Whether the keys take so long to list that it waits for a pause in typing. */
  gboolean is_costly;
} MgRowSource;

/* A row stays as it is for as long as its key is listed. The detail, such as the name of a list, is
 * handed to the source. The words for being empty may be NULL. */
void mg_section_follow (MgSection *self,
                        const MgRowSource *source,
                        const char *detail,
                        const char *when_empty);
const char *mg_section_get_detail (MgSection *self);
void mg_section_set_detail (MgSection *self, const char *detail);
/* Makes all the rows anew, for a change that the document knows nothing of. */
void mg_section_rebuild (MgSection *self);
/* The row for a key, or NULL. */
GtkWidget *mg_section_find_row (MgSection *self, const char *key);

/* For MgRowSource: the ids in the list that the detail names. */
void mg_list_child_ids (MgSubject *subject, const char *list, GPtrArray *keys);

G_END_DECLS
