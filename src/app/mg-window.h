/* A window: the welcome page, until it is given the one document that it edits. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_WINDOW (mg_window_get_type ())

G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

MgWindow *mg_window_new (GtkApplication *application);

G_END_DECLS
