/* The part of a row that shows and edits one value. It changes no outline itself.
 *
 * Signals:
 *   edited (GVariant *value)   NULL when the user has emptied it */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

#define MG_TYPE_FORM_FIELD (mg_form_field_get_type ())

G_DECLARE_DERIVABLE_TYPE (MgFormField, mg_form_field, MG, FORM_FIELD, GtkBox)

struct _MgFormFieldClass
{
  GtkBoxClass parent_class;

  /* Makes its widgets, and returns the one that takes the focus. */
  GtkWidget *(*build) (MgFormField *self);
  /* Called only for a value other than the one that it shows, so the cursor stays put. */
  void (*show_value) (MgFormField *self, GVariant *value);
  /* Called on every refresh, with what an open value comes to, else with words for it. */
  void (*refresh) (MgFormField *self, GVariant *fallback, const char *placeholder);

  /* Whether edits in a row are one undo step. */
  gboolean is_typed;
};

/* The type is one of those in mg-fields.h, or another subclass. */
MgFormField *
mg_form_field_new (GType type, MgSubject *subject, const MgMember *member, const char *label);

MgSubject *mg_form_field_get_subject (MgFormField *self);
const MgMember *mg_form_field_get_member (MgFormField *self);
GVariant *mg_form_field_get_value (MgFormField *self);
void mg_form_field_show (MgFormField *self,
                         GVariant *value,
                         GVariant *fallback,
                         const char *placeholder);
/* Does what a click on it would. */
void mg_form_field_activate (MgFormField *self);

/* For subclasses. Neither does anything while the field is being shown a value. */
void mg_form_field_emit_edited (MgFormField *self, GVariant *value);
/* Reads the text as the member's value, or shows what is wrong with it. */
void mg_form_field_emit_text (MgFormField *self, const char *text);

/* Makes each visit to a widget an undo step of its own, as it is for a field. */
void mg_end_merge_on_leave (gpointer widget, MgDocument *document);

G_END_DECLS
