/* The commands of macguffin-cli. */

#pragma once

#include "pipeline/mg-export.h"
#include "pipeline/mg-open.h"

G_BEGIN_DECLS

/* What the command line asked for. It owns none of it. */
typedef struct
{
  MgOpened *input;
  GFile *output;
  GFile *log;
  MgExportOptions export;
  gboolean fresh;
  gboolean json;
} MgRequest;

/* One that fails with no error has already said why. */
typedef gboolean (*MgCommandFunc) (const MgRequest *request, GError **error);

gboolean mg_command_fill (const MgRequest *request, GError **error);
gboolean mg_command_layout (const MgRequest *request, GError **error);
gboolean mg_command_check (const MgRequest *request, GError **error);
gboolean mg_command_export (const MgRequest *request, GError **error);

G_END_DECLS
