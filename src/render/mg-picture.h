/* A picture of a whole chart, for files and thumbnails. It belongs to the thread that made it.
 *
 * The adventure must have been laid out. The picture keeps it alive. */

#pragma once

#include "model/mg-adventure.h"
#include "render/mg-palette.h"

G_BEGIN_DECLS

typedef enum
{
  MG_PICTURE_POSTER,    /* in full at any scale, with the adventure's title and a key */
  MG_PICTURE_THUMBNAIL, /* the chart alone, with only as much detail as can be made out */
} MgPictureStyle;

typedef struct _MgPicture MgPicture;

MgPicture *mg_picture_new (const MgAdventure *adventure, MgPictureStyle style, MgTheme theme);
void mg_picture_free (MgPicture *self);

/* In the chart's coordinates, with the margin. It always has a size. */
MgBox mg_picture_get_bounds (const MgPicture *self);

/* Draws it, background and all, with the top left of its bounds at the origin. Only what is within
 * the clip is drawn, so a tile is as quick as its size: translate, clip and draw. */
void mg_picture_draw (MgPicture *self, cairo_t *cr, double scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPicture, mg_picture_free)

G_END_DECLS
