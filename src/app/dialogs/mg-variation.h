/* One of several completions of an outline, with what it takes to compare it with the others. */

#pragma once

#include "analysis/mg-report.h"
#include "render/mg-palette.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_THUMBNAIL_WIDTH 200
#define MG_THUMBNAIL_HEIGHT 130

typedef struct
{
  MgOutline *outline;
  GdkTexture *thumbnail;
  char *figures; /* lines on its pacing */
  char *opening; /* the first steps of its walkthrough */
} MgVariation;

/* Rerolls the outline on a random seed, on a worker thread. The scale is that of the screen. */
void mg_variation_make_async (MgOutline *outline,
                              GPtrArray *packs,
                              MgTheme theme,
                              int scale,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
MgVariation *mg_variation_make_finish (GAsyncResult *result, GError **error);
void mg_variation_free (MgVariation *self);

G_END_DECLS
