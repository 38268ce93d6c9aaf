/* The panel that shows and edits what is selected or, with nothing selected, the outline itself.
 *
 * Properties:
 *   document (MgDocument, construct only) */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_INSPECTOR (mg_inspector_get_type ())

G_DECLARE_FINAL_TYPE (MgInspector, mg_inspector, MG, INSPECTOR, GtkBox)

G_END_DECLS
