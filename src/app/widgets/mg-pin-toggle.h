/* The button beside every field that shows whether its value is pinned, generated or open.
 * It only shows; whoever owns it pins and unpins on "clicked". */

#pragma once

#include "model/mg-record.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_PIN_TOGGLE (mg_pin_toggle_get_type ())

G_DECLARE_FINAL_TYPE (MgPinToggle, mg_pin_toggle, MG, PIN_TOGGLE, GtkButton)

GtkWidget *mg_pin_toggle_new (void);
/* The name is that of the field, for screen readers. */
void mg_pin_toggle_set_state (MgPinToggle *self, MgState state, const char *name);

const char *mg_state_get_icon_name (MgState state);

G_END_DECLS
