/* Shows a scene view's figures to screen readers. GTK before 4.10 can describe only widgets, so
 * each card, edge and band in view has an empty one over it, and the cursor's has the focus. */

#include "config.h"

#include "app/canvas/mg-scene-view-private.h"

#include "layout/mg-geometry.h"
#include "render/mg-scene-walk.h"

#include <glib/gi18n.h>

#define MOST_PROXIES 200 /* with more in view, only the cursor has one */
#define LARGE_SCENE 500  /* figures, from which proxies wait until the view is still */
#define STILL_MS 250
#define PROXY_KEY "mg-proxy"

typedef struct
{
  MgBox box;
  char *name, *description;
  gboolean selected, wanted;
} Proxy;

static Proxy *
get_proxy (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), PROXY_KEY);
}

static void
free_proxy (gpointer data)
{
  Proxy *proxy = data;

  g_free (proxy->name);
  g_free (proxy->description);
  g_free (proxy);
}

static char *
name_figure (const MgScene *scene, const MgFigure *figure)
{
  const char *from, *to;

  if (figure->kind != MG_FIGURE_EDGE)
    return g_strdup (figure->title);

  from = scene->figures[figure->from].title;
  to = scene->figures[figure->to].title;
  if (figure->chip != MG_NONE && scene->figures[figure->chip].title != NULL)
    /* Translators: a link, for a screen reader: its item, and the puzzles at its ends. */
    return g_strdup_printf (_ ("%s, from “%s” to “%s”"), scene->figures[figure->chip].title, from,
                            to);

  return g_strdup_printf (_ ("Link from “%s” to “%s”"), from, to);
}

static void
take_text (GtkWidget *widget, GtkAccessibleProperty property, char **known, char *text)
{
  if (text != NULL && g_strcmp0 (*known, text) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), property, text, -1);

  g_free (*known);
  *known = text;
}

static GtkWidget *
new_widget (MgSceneView *self, MgFigureKind kind)
{
  GtkAccessibleRole role =
    kind == MG_FIGURE_EDGE ? GTK_ACCESSIBLE_ROLE_LINK : GTK_ACCESSIBLE_ROLE_LIST_ITEM;
  GtkWidget *widget = g_object_new (ADW_TYPE_BIN, "accessible-role", role, "can-target", FALSE,
                                    "focusable", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (widget), PROXY_KEY, g_new0 (Proxy, 1), free_proxy);
  gtk_widget_set_parent (widget, GTK_WIDGET (self));

  return widget;
}

static GtkWidget *
update_proxy (MgSceneView *self, guint index)
{
  const MgFigure *figure = &self->scene->figures[index];
  g_autofree char *path = mg_figure_dup_path (figure);
  GtkWidget *widget = g_hash_table_lookup (self->proxies, path);
  gboolean selected = (figure->marks & MG_MARK_SELECTED) != 0;
  char *description = NULL;
  Proxy *proxy;

  if (widget == NULL)
    {
      widget = new_widget (self, figure->kind);
      g_hash_table_insert (self->proxies, g_steal_pointer (&path), widget);
    }

  proxy = get_proxy (widget);
  proxy->box = mg_scene_locate (self->scene, index);
  proxy->wanted = TRUE;
  g_signal_emit_by_name (self, "describe", index, &description);
  take_text (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, &proxy->name,
             name_figure (self->scene, figure));
  take_text (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &proxy->description, description);
  if (proxy->selected != selected)
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                 -1);
  proxy->selected = selected;

  return widget;
}

gboolean
mg_scene_view_has_keyboard (MgSceneView *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return child != NULL ? get_proxy (child) != NULL : gtk_widget_is_focus (GTK_WIDGET (self));
}

void
mg_scene_view_focus_cursor (MgSceneView *self)
{
  GtkWidget *widget =
    self->cursor != MG_NONE ? update_proxy (self, self->cursor) : GTK_WIDGET (self);

  if (mg_scene_view_has_keyboard (self))
    gtk_widget_grab_focus (widget);
}

static gboolean
drop_if_unwanted (gpointer path, gpointer widget, gpointer data)
{
  gboolean wanted = get_proxy (widget)->wanted;

  if (!wanted)
    gtk_widget_unparent (widget);

  return !wanted;
}

static void
update_proxies (gpointer data)
{
  MgSceneView *self = data;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  GHashTableIter iter;
  gpointer widget;
  guint n_found = 0;

  self->proxy_source = 0;
  g_hash_table_iter_init (&iter, self->proxies);
  while (g_hash_table_iter_next (&iter, NULL, &widget))
    get_proxy (widget)->wanted = FALSE;

  mg_scene_query (self->scene, mg_viewport_get_visible (MG_VIEWPORT (self)), found);
  for (guint i = 0; i < found->len; i++)
    if (self->scene->figures[g_array_index (found, guint, i)].kind != MG_FIGURE_CHIP)
      g_array_index (found, guint, n_found++) = g_array_index (found, guint, i);
  for (guint i = 0; i < n_found && n_found <= MOST_PROXIES; i++)
    update_proxy (self, g_array_index (found, guint, i));

  mg_scene_view_focus_cursor (self);
  g_hash_table_foreach_remove (self->proxies, drop_if_unwanted, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
mg_scene_view_queue_proxies (MgSceneView *self)
{
  gboolean wait = self->scene->n_figures >= LARGE_SCENE;

  g_clear_handle_id (&self->proxy_source, g_source_remove);
  self->proxy_source = g_timeout_add_once (wait ? STILL_MS : 0, update_proxies, self);
}

void
mg_scene_view_allocate_proxies (MgSceneView *self)
{
  GHashTableIter iter;
  gpointer widget;

  g_hash_table_iter_init (&iter, self->proxies);
  while (g_hash_table_iter_next (&iter, NULL, &widget))
    {
      GdkRectangle place = mg_viewport_to_widget (MG_VIEWPORT (self), get_proxy (widget)->box);

      gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (widget, &place, -1);
    }
}
