/* A window: the welcome page, until it is given the one document that it edits. */

#pragma once

#include "app/mg-storage.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_WINDOW (mg_window_get_type ())

G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

MgWindow *mg_window_new (GtkApplication *application);

/* Whether it has no document, and is not opening one. Only then may it be given one. */
gboolean mg_window_is_vacant (MgWindow *self);
void mg_window_open (MgWindow *self, GFile *file);
void mg_window_recover (MgWindow *self, MgSavedDraft *draft);

/* Whether it edits that file, or is opening it. */
gboolean mg_window_has_file (MgWindow *self, GFile *file);

/* Closes it with no question, leaving a draft of any unsaved work. */
void mg_window_abandon (MgWindow *self);

G_END_DECLS
