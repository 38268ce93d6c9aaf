/* A popover that chooses one of some offers by search, or takes the name of a new one.
 *
 * Signals, each emitted after it has closed:
 *   picked (const char *id)
 *   created (const char *name) */

#pragma once

#include "app/widgets/mg-offer.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_PICKER (mg_picker_get_type ())

G_DECLARE_FINAL_TYPE (MgPicker, mg_picker, MG, PICKER, GtkPopover)

/* Returns the title of the row that makes something of a name, or NULL if it cannot be made. The
 * name is empty until one is typed. */
typedef char *(*MgCreateLabelFunc) (const char *name);

/* Takes an array of MgOffer, or NULL for none. The current id may be NULL. */
GtkWidget *mg_picker_new (GPtrArray *offers, const char *current);
void mg_picker_allow_new (MgPicker *self, const char *prompt, MgCreateLabelFunc label);

/* Returns a new popover, or NULL if there is nothing to show. */
typedef GtkWidget *(*MgPopoverFunc) (gpointer user_data);

/* Gives a button a fresh popover each time that it is pressed. */
void
mg_menu_button_set_popover_func (GtkMenuButton *button, MgPopoverFunc func, gpointer user_data);

typedef void (*MgNameFunc) (gpointer widget, const char *name);

/* Makes a button ask for a name, and hand it to a widget that outlives the button. The prompt is a
 * static string. */
void mg_menu_button_ask_name (GtkMenuButton *button,
                              const char *prompt,
                              MgNameFunc func,
                              gpointer widget);

/* The name itself if it will do as an id, and else one made from it. */
char *mg_id_from_name (const char *name);

G_END_DECLS
