/* Edits a variable: a constant, or a generator whose arguments have editors of their own.
 *
 * Signals:
 *   edited (GVariant *value)   only while all that is entered makes sense */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_VALUE_EDITOR (mg_value_editor_get_type ())

G_DECLARE_FINAL_TYPE (MgValueEditor, mg_value_editor, MG, VALUE_EDITOR, GtkBox)

/* The name is for screen readers. */
MgValueEditor *mg_value_editor_new (const char *name);
/* Does nothing if that is the value that it has, so the cursor stays put. */
void mg_value_editor_show (MgValueEditor *self, GVariant *value);

G_END_DECLS
