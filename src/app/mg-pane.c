#include "config.h"

#include "app/mg-pane.h"

struct _MgPane
{
  AdwBin parent_instance;

  GType content_type;
  GObject *document;
};

G_DEFINE_FINAL_TYPE (MgPane, mg_pane, ADW_TYPE_BIN)

static void
show_content (MgPane *self)
{
  GtkWidget *content = adw_bin_get_child (ADW_BIN (self));

  if (content != NULL)
    gtk_widget_set_visible (content, TRUE);
  else if (self->content_type != G_TYPE_INVALID)
    adw_bin_set_child (ADW_BIN (self),
                       g_object_new (self->content_type, "document", self->document, NULL));
}

static void
mg_pane_map (GtkWidget *widget)
{
  show_content (MG_PANE (widget));

  GTK_WIDGET_CLASS (mg_pane_parent_class)->map (widget);
}

/* Hidden content is neither styled nor measured, and a screen reader passes over it. */
static void
mg_pane_unmap (GtkWidget *widget)
{
  GtkWidget *content = adw_bin_get_child (ADW_BIN (widget));

  GTK_WIDGET_CLASS (mg_pane_parent_class)->unmap (widget);

  if (content != NULL)
    gtk_widget_set_visible (content, FALSE);
}

/* A page that has been switched away from outlives its window, and must not keep the document. */
static void
mg_pane_unroot (GtkWidget *widget)
{
  MgPane *self = MG_PANE (widget);

  GTK_WIDGET_CLASS (mg_pane_parent_class)->unroot (widget);

  self->content_type = G_TYPE_INVALID;
  adw_bin_set_child (ADW_BIN (self), NULL);
  g_clear_object (&self->document);
}

static void
mg_pane_finalize (GObject *object)
{
  g_clear_object (&MG_PANE (object)->document);

  G_OBJECT_CLASS (mg_pane_parent_class)->finalize (object);
}

static void
mg_pane_class_init (MgPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_pane_finalize;
  GTK_WIDGET_CLASS (klass)->map = mg_pane_map;
  GTK_WIDGET_CLASS (klass)->unmap = mg_pane_unmap;
  GTK_WIDGET_CLASS (klass)->unroot = mg_pane_unroot;
}

static void
mg_pane_init (MgPane *self)
{
}

void
mg_pane_set_content (MgPane *self, GType type, gpointer document)
{
  g_return_if_fail (MG_IS_PANE (self));
  g_return_if_fail (self->content_type == G_TYPE_INVALID);

  self->content_type = type;
  g_set_object (&self->document, document);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_content (self);
}

void
mg_pane_focus (MgPane *self)
{
  GtkWidget *content;

  g_return_if_fail (MG_IS_PANE (self));

  show_content (self);
  content = adw_bin_get_child (ADW_BIN (self));
  if (content != NULL && !gtk_widget_grab_focus (content))
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}
