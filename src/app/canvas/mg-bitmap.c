#include "config.h"

#include "app/canvas/mg-bitmap.h"

struct _MgBitmap
{
  cairo_surface_t *surface;
  GdkTexture *texture;   /* made when a GPU first needs it */
  GskRenderNode *node;   /* as it was last shown without one, */
  graphene_rect_t place; /* and where */
};

MgBitmap *
mg_bitmap_new (cairo_surface_t *surface)
{
  MgBitmap *self = g_new0 (MgBitmap, 1);

  self->surface = surface;
  cairo_surface_set_device_scale (surface, 1, 1);

  return self;
}

void
mg_bitmap_free (MgBitmap *self)
{
  g_clear_object (&self->texture);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  cairo_surface_destroy (self->surface);
  g_free (self);
}

GdkTexture *
mg_texture_new_for_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (surface);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                      (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

/* GTK's software renderer converts a texture's pixels afresh for every frame, which takes three
 * times as long as all else in it. */
static GskRenderNode *
record_surface (cairo_surface_t *surface, const graphene_rect_t *place)
{
  GskRenderNode *node = gsk_cairo_node_new (place);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_translate (cr, place->origin.x, place->origin.y);
  cairo_scale (cr, (double) place->size.width / cairo_image_surface_get_width (surface),
               (double) place->size.height / cairo_image_surface_get_height (surface));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

/* GTK redraws all that a cairo node covers, unless it is the very node of the frame before. */
static void
snapshot_surface (MgBitmap *self, GtkSnapshot *snapshot, const graphene_rect_t *place)
{
  if (self->node == NULL || !graphene_rect_equal (place, &self->place))
    {
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = record_surface (self->surface, place);
      self->place = *place;
    }

  gtk_snapshot_append_node (snapshot, self->node);
}

void
mg_bitmap_snapshot (MgBitmap *self,
                    GtkWidget *widget,
                    GtkSnapshot *snapshot,
                    const graphene_rect_t *place)
{
  if (place->size.width < 1 || place->size.height < 1)
    return;

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      snapshot_surface (self, snapshot, place);
      return;
    }

  if (self->texture == NULL)
    self->texture = mg_texture_new_for_surface (cairo_surface_reference (self->surface));
  gtk_snapshot_append_texture (snapshot, self->texture, place);
}
