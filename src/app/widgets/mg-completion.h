/* A short list under the cursor of a text field that finishes the word being typed.
 * The field keeps the focus: arrows choose, Enter and Tab accept, and Escape closes. */

#pragma once

#include "app/widgets/mg-offer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_COMPLETION (mg_completion_get_type ())

G_DECLARE_FINAL_TYPE (MgCompletion, mg_completion, MG, COMPLETION, GtkPopover)

/* Is given the text of the line up to the cursor. Returns an array of MgOffer, whose ids are what
 * to put in the place of the text from `word` on, or NULL if there is nothing to finish. */
typedef GPtrArray *(*MgCompleteFunc) (const char *before, const char **word, gpointer user_data);

/* The field is a GtkText or a GtkTextView inside the holder, a box that then owns the list. */
void
mg_completion_attach (GtkBox *holder, GtkWidget *field, MgCompleteFunc func, gpointer user_data);

/* Where the id that the text ends with begins. */
const char *mg_find_last_word (const char *text);

G_END_DECLS
