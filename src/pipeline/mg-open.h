/* Opens an outline, or any chart that can be imported. */

#pragma once

#include "model/mg-outline.h"

G_BEGIN_DECLS

typedef struct
{
  MgOutline *outline;
  GPtrArray *packs;   /* that it names; NULL for an import, until mg_opened_get_packs() */
  GPtrArray *notices; /* strings: unknown members, missing packs, what an import left out */
  gboolean imported;  /* if so, the file is not one to save to */
} MgOpened;

MgOpened *mg_open (GFile *file, GCancellable *cancellable, GError **error);
/* The name is for messages and its extension. */
MgOpened *mg_open_bytes (GBytes *bytes, const char *name, GError **error);
GPtrArray *mg_opened_get_packs (MgOpened *self);
void mg_opened_free (MgOpened *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgOpened, mg_opened_free)

G_END_DECLS
