/* Asks which format to export in.
 *
 * Signals:
 *   accepted (const MgExportFormat *format, gboolean draft) */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MG_TYPE_EXPORT_DIALOG (mg_export_dialog_get_type ())

G_DECLARE_FINAL_TYPE (MgExportDialog, mg_export_dialog, MG, EXPORT_DIALOG, AdwWindow)

GtkWindow *mg_export_dialog_new (GtkWindow *parent, gboolean draft);

G_END_DECLS
