/* The kinds of field, and which of them edits a member. */

#pragma once

#include "app/widgets/mg-form-field.h"

G_BEGIN_DECLS

/* One line: names, numbers, coordinates, tags and domains, the last two with completion. */
#define MG_TYPE_LINE_FIELD (mg_line_field_get_type ())
G_DECLARE_FINAL_TYPE (MgLineField, mg_line_field, MG, LINE_FIELD, MgFormField)

/* Text of several lines. */
#define MG_TYPE_NOTES_FIELD (mg_notes_field_get_type ())
G_DECLARE_FINAL_TYPE (MgNotesField, mg_notes_field, MG, NOTES_FIELD, MgFormField)

#define MG_TYPE_SWITCH_FIELD (mg_switch_field_get_type ())
G_DECLARE_FINAL_TYPE (MgSwitchField, mg_switch_field, MG, SWITCH_FIELD, MgFormField)

/* One out of a list: choices, references, settings, slots and colours. */
#define MG_TYPE_PICK_FIELD (mg_pick_field_get_type ())
G_DECLARE_FINAL_TYPE (MgPickField, mg_pick_field, MG, PICK_FIELD, MgFormField)

gboolean mg_pick_field_can_edit (const MgMember *member);

/* A text view for a form: wrapped, as tall as its text, and with the document's undo for its own.
 */
GtkTextView *mg_form_text_view_new (void);
char *mg_text_view_dup_text (GtkTextView *view);
/* Leaves the cursor where the text first differs from what was there, counting from the end. */
void mg_text_view_show_text (GtkTextView *view, const char *text);

G_END_DECLS
