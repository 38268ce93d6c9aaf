#include "config.h"

#include "app/canvas/mg-zoom-controls.h"

#include "app/mg-application.h"

#include <glib/gi18n.h>

struct _MgZoomControls
{
  GtkBox parent_instance;

  GtkLabel *level;
  MgViewport *viewport; /* weak */
};

G_DEFINE_FINAL_TYPE (MgZoomControls, mg_zoom_controls, GTK_TYPE_BOX)

enum
{
  PROP_VIEWPORT = 1,
};

static void
update_level (MgZoomControls *self)
{
  double percent = 100 * mg_viewport_get_zoom (self->viewport);
  /* Translators: the zoom, as a percentage with 0 or 1 decimals. */
  g_autofree char *text = g_strdup_printf (_ ("%.*f%%"), percent < 2 ? 1 : 0, percent);

  if (!g_str_equal (text, gtk_label_get_text (self->level)))
    gtk_label_set_text (self->level, text);
}

/* A button's name is the action that it stands for, which is out of its reach in the viewport. */
static void
clicked_cb (MgZoomControls *self, GtkWidget *button)
{
  if (self->viewport != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->viewport), gtk_widget_get_name (button), NULL);
}

static void
mg_zoom_controls_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MgZoomControls *self = MG_ZOOM_CONTROLS (object);

  g_return_if_fail (id == PROP_VIEWPORT && self->viewport == NULL);

  g_set_weak_pointer (&self->viewport, g_value_get_object (value));
  g_signal_connect_object (self->viewport, "moved", G_CALLBACK (update_level), self,
                           G_CONNECT_SWAPPED);
  update_level (self);
}

static void
mg_zoom_controls_dispose (GObject *object)
{
  g_clear_weak_pointer (&MG_ZOOM_CONTROLS (object)->viewport);

  G_OBJECT_CLASS (mg_zoom_controls_parent_class)->dispose (object);
}

static void
mg_zoom_controls_class_init (MgZoomControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_zoom_controls_set_property;
  object_class->dispose = mg_zoom_controls_dispose;
  g_object_class_install_property (object_class, PROP_VIEWPORT,
                                   g_param_spec_object ("viewport", NULL, NULL, MG_TYPE_VIEWPORT,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/canvas/mg-zoom-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, MgZoomControls, level);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
mg_zoom_controls_init (MgZoomControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
