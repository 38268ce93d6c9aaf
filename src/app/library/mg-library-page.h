/* The page that browses and edits items, templates, obstacles and tags, and chooses packs.
 *
 * Properties:
 *   document (MgDocument, construct only) */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_LIBRARY_PAGE (mg_library_page_get_type ())

G_DECLARE_FINAL_TYPE (MgLibraryPage, mg_library_page, MG, LIBRARY_PAGE, GtkBox)

G_END_DECLS
