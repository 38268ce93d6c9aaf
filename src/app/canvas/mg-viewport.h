/* A window onto content of any size, which is panned and zoomed. Subclasses draw and add tools.
 *
 * It handles the wheel and the touchpad (with Ctrl they zoom at the pointer), pinching, dragging
 * with the middle button, a finger or the space bar held, and the keys +, -, 0 and 1. Its actions
 * are viewport.zoom-in, .zoom-out, .zoom-normal and .fit. It presents popovers that are its
 * children, and unparents all children when it goes. Until it is moved it keeps its content fitted.
 *
 * Signals:
 *   moved ()   the view has changed */

#pragma once

#include "layout/mg-curve.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MG_TYPE_VIEWPORT (mg_viewport_get_type ())

G_DECLARE_DERIVABLE_TYPE (MgViewport, mg_viewport, MG, VIEWPORT, GtkWidget)

struct _MgViewportClass
{
  GtkWidgetClass parent_class;
};

/* What there is to see; without a size if nothing. It does not move the view. */
void mg_viewport_set_bounds (MgViewport *self, MgBox bounds);
MgBox mg_viewport_get_bounds (MgViewport *self);

/* A point p of the content is drawn at p * zoom - offset. The offset is a whole number of pixels.
 */
double mg_viewport_get_zoom (MgViewport *self);
MgCurvePoint mg_viewport_get_offset (MgViewport *self);
MgCurvePoint mg_viewport_to_content (MgViewport *self, double x, double y);
GdkRectangle mg_viewport_to_widget (MgViewport *self, MgBox box);
MgBox mg_viewport_get_visible (MgViewport *self);
/* Makes the content's coordinates those of a context that has the widget's. */
void mg_viewport_transform (MgViewport *self, cairo_t *cr);

/* These two move at once. */
void mg_viewport_pan_by (MgViewport *self, double dx, double dy);
void mg_viewport_look_at (MgViewport *self, MgCurvePoint centre, double zoom);

/* These three glide. Revealing moves as little as it can, and zooms only to reach @least_zoom. */
void mg_viewport_fit (MgViewport *self);
void mg_viewport_frame (MgViewport *self, MgBox box);
void mg_viewport_reveal (MgViewport *self, MgBox box, double least_zoom);
/* Whether it has not been moved since it was last fitted. */
gboolean mg_viewport_is_fitted (MgViewport *self);

/* For tools that drag: while the pointer that was last named here is near an edge, the view scrolls
 * that way. Follow it by the "moved" signal. */
void mg_viewport_scroll_near (MgViewport *self, double x, double y);
void mg_viewport_stop_scrolling (MgViewport *self);

G_END_DECLS
