/* The forms of records. Each function appends sections to a box. */

#pragma once

#include "app/widgets/mg-section.h"

G_BEGIN_DECLS

typedef void (*MgFormFunc) (GtkBox *form, MgSubject *subject);

GtkBox *mg_form_new (void);
/* Appends a section with the rows of some members, as mg_section_add_members() takes them. */
MgSection *mg_form_add_members (GtkBox *form,
                                MgSubject *subject,
                                const char *title,
                                const char *const *members);

/* The row for a plain member. */
GtkWidget *mg_form_make_row (MgSubject *subject, const MgMember *member);

/* Any record, by its table. */
void mg_form_build_record (GtkBox *form, MgSubject *subject);

void mg_form_build_outline (GtkBox *form, MgSubject *subject);
void mg_form_build_link (GtkBox *form, MgSubject *subject);
void mg_form_build_puzzles (GtkBox *form, MgSubject *subject);

/* The three pages of one puzzle. */
void mg_form_build_puzzle (GtkBox *form, MgSubject *subject);
void mg_form_build_dialogue (GtkBox *form, MgSubject *subject);
void mg_form_build_details (GtkBox *form, MgSubject *subject);

/* Unfolds the row of the record at a path, if the form has one. */
void mg_form_unfold (GtkWidget *form, const char *path);

G_END_DECLS
