/* Pixels that cairo has painted, ready to be shown in many frames by any of GTK's renderers. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct _MgBitmap MgBitmap;

/* Takes an image surface, which must not be painted on again. */
MgBitmap *mg_bitmap_new (cairo_surface_t *surface);
void mg_bitmap_free (MgBitmap *self);

/* Stretches it over a rectangle of the widget that is being drawn. */
void mg_bitmap_snapshot (MgBitmap *self,
                         GtkWidget *widget,
                         GtkSnapshot *snapshot,
                         const graphene_rect_t *place);

/* Takes an image surface. */
GdkTexture *mg_texture_new_for_surface (cairo_surface_t *surface);

G_END_DECLS
