#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include "app/canvas/mg-minimap.h"
#include "app/canvas/mg-scene-marks.h"
#include "app/canvas/mg-zoom-controls.h"
#include "app/mg-application.h"
#include "app/mg-release.h"
#include "layout/mg-geometry.h"
#include "render/mg-scene-walk.h"

/* A chart this long is opened at its start, as nothing could be made out of the whole. */
#define LONGEST_FITTED 2400
#define OPENING_ZOOM 0.7
#define OPENING_DEPTH 340
#define OPENING_SWAY 240

#define MOST_PUZZLES_AT_ONCE 1000 /* a larger scene is built by a worker */

#define MARKING_CHANGES (MG_CHANGE_SELECTION | MG_CHANGE_DIMMED | MG_CHANGE_PLAY | MG_CHANGE_REPORT)

G_DEFINE_FINAL_TYPE (MgChartPage, mg_chart_page, ADW_TYPE_BIN)

enum
{
  PROP_DOCUMENT = 1,
};

MgScene *
mg_chart_page_get_scene (MgChartPage *self)
{
  return mg_scene_view_get_scene (self->view);
}

static gboolean
shows_adventure (MgChartPage *self)
{
  return self->has_chart && mg_chart_scene_get_adventure (mg_chart_page_get_scene (self)) ==
                              mg_document_get_adventure (self->document);
}

gboolean
mg_chart_page_is_current (MgChartPage *self)
{
  return shows_adventure (self) && mg_document_is_settled (self->document);
}

static void
mark (MgChartPage *self, MgScene *scene, MgChange what)
{
  if (what & MG_CHANGE_SELECTION)
    mg_scene_mark_selection (scene, self->document, mg_chart_scene_find);
  if (what & (MG_CHANGE_DIMMED | MG_CHANGE_PLAY))
    mg_chart_mark_states (scene, self->document);
  if (what & MG_CHANGE_REPORT)
    mg_scene_mark_problems (scene, self->document, mg_chart_scene_find);
}

static double
sway (double from, double towards)
{
  return CLAMP (towards, from - OPENING_SWAY, from + OPENING_SWAY);
}

static void
show_from_the_start (MgChartPage *self)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  MgViewport *viewport = MG_VIEWPORT (self->view);
  MgCurvePoint middle = mg_point_exact (mg_box_centre (scene->bounds));
  MgCurvePoint centre;

  if (MAX (scene->bounds.width, scene->bounds.height) <= LONGEST_FITTED)
    {
      mg_viewport_fit (viewport);
      return;
    }

  centre =
    mg_point_exact (mg_box_centre (scene->figures[mg_scene_find_extreme (scene, FALSE)].box));

  /* Across the flow, as near to the middle as leaves the first card in view. */
  if (scene->flow == MG_FLOW_DOWN)
    centre = (MgCurvePoint){ sway (centre.x, middle.x), centre.y + OPENING_DEPTH };
  else
    centre = (MgCurvePoint){ centre.x + OPENING_DEPTH, sway (centre.y, middle.y) };
  mg_viewport_look_at (viewport, centre, OPENING_ZOOM);
}

static gboolean
shows_any_card (MgChartPage *self)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  MgBox visible = mg_viewport_get_visible (MG_VIEWPORT (self->view));
  guint nearest = mg_scene_find_nearest (scene, mg_box_centre (visible));

  return nearest == MG_NONE || mg_box_overlaps (scene->figures[nearest].box, visible);
}

/* After an edit by hand the view keeps still. After a generator or an undo, it goes on showing the
 * whole if it did, and never shows nothing. */
static void
follow_chart (MgChartPage *self, MgBox earlier)
{
  MgViewport *viewport = MG_VIEWPORT (self->view);
  MgBox bounds = mg_viewport_get_bounds (viewport);
  MgBox visible = mg_viewport_get_visible (viewport);

  if (self->handled || mg_box_equal (bounds, earlier))
    return;

  if (earlier.width == 0 || !shows_any_card (self) ||
      (mg_box_holds (visible, earlier) && !mg_box_holds (visible, bounds)))
    show_from_the_start (self);
  else if (mg_viewport_is_fitted (viewport) && bounds.width * 2 < earlier.width)
    mg_viewport_fit (viewport);
}

static void
reveal_when_there (MgChartPage *self)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  guint figure;

  if (self->to_reveal == NULL || !self->has_chart || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  figure = mg_chart_scene_find (scene, self->to_reveal);
  if (figure != MG_NONE && scene->figures[figure].kind == MG_FIGURE_EDGE &&
      scene->figures[figure].marks & MG_MARK_HIDDEN)
    figure = scene->figures[figure].from;
  if (figure != MG_NONE && self->reveal_readably)
    mg_scene_view_reveal (self->view, figure);
  else if (figure != MG_NONE)
    mg_viewport_reveal (MG_VIEWPORT (self->view), mg_scene_locate (scene, figure), 0);
  if (figure != MG_NONE || mg_chart_page_is_current (self))
    g_clear_pointer (&self->to_reveal, g_free);
}

void
mg_chart_page_reveal (MgChartPage *self, const char *path, gboolean readable)
{
  self->reveal_readably = readable;
  g_free (self->to_reveal);
  self->to_reveal = gtk_widget_get_mapped (GTK_WIDGET (self)) ? g_strdup (path) : NULL;
  reveal_when_there (self);
}

static void
reveal_cb (MgChartPage *self, const char *path)
{
  mg_chart_page_reveal (self, path, TRUE);
}

static void
show_scene (MgChartPage *self, MgScene *scene)
{
  guint n_puzzles = mg_chart_scene_get_adventure (scene)->n_puzzles;
  MgBox earlier = mg_viewport_get_bounds (MG_VIEWPORT (self->view));

  self->has_chart = TRUE;
  mark (self, scene, MARKING_CHANGES);
  mg_scene_view_set_scene (self->view, scene);
  follow_chart (self, earlier);
  self->handled &= !mg_chart_page_is_current (self);
  reveal_when_there (self);

  gtk_widget_set_visible (self->empty_state, n_puzzles == 0 && self->title_edit == NULL);
  gtk_widget_set_visible (self->zoom_controls, n_puzzles > 0);
}

static void
build_in_thread (GTask *task, gpointer source, gpointer adventure, GCancellable *cancellable)
{
  g_task_return_pointer (task, mg_chart_scene_new (adventure, MG_CHART_EDITABLE),
                         (GDestroyNotify) mg_scene_unref);
}

/* The page may be gone if the task was cancelled. */
static void
built_cb (GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr (MgScene) scene = g_task_propagate_pointer (G_TASK (result), NULL);
  MgChartPage *self = page;
  MgScene *earlier;

  if (scene == NULL)
    return;

  g_clear_object (&self->building);
  if (mg_scene_view_is_busy (self->view))
    return;

  earlier = mg_scene_ref (mg_chart_page_get_scene (self));
  show_scene (self, scene);
  mg_release_in_thread (earlier, (GDestroyNotify) mg_scene_unref);
}

static void
stop_building (MgChartPage *self)
{
  g_cancellable_cancel (self->building);
  g_clear_object (&self->building);
}

static void
rebuild (MgChartPage *self)
{
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  g_autoptr (MgScene) scene = NULL;
  g_autoptr (GTask) task = NULL;

  stop_building (self);
  if (!self->has_chart || adventure->n_puzzles <= MOST_PUZZLES_AT_ONCE)
    {
      scene = mg_chart_scene_new (adventure, MG_CHART_EDITABLE);
      show_scene (self, scene);
      return;
    }

  self->building = g_cancellable_new ();
  task = g_task_new (NULL, self->building, built_cb, self);
  g_task_set_task_data (task, mg_adventure_ref (adventure), (GDestroyNotify) mg_adventure_unref);
  g_task_run_in_thread (task, build_in_thread);
}

/* A new scene waits for the end of a gesture, whose figures it would take away. */
static void
catch_up (MgChartPage *self)
{
  if (!shows_adventure (self) && !mg_scene_view_is_busy (self->view))
    rebuild (self);
}

static void
document_changed_cb (gpointer widget, MgChange what)
{
  MgChartPage *self = widget;

  if (self->has_chart && what & MARKING_CHANGES)
    {
      mark (self, mg_chart_page_get_scene (self), what);
      mg_scene_view_refresh (self->view);
    }
  if (what & MG_CHANGE_ADVENTURE)
    catch_up (self);

  mg_chart_page_update_actions (self);
  mg_chart_page_update_focus (self, what);
}

void
mg_chart_page_commit (MgChartPage *self,
                      MgBuilder *builder,
                      const char *label,
                      const char *merge_key)
{
  self->handled = TRUE;
  mg_document_commit (self->document, builder, label, merge_key);
  self->handled &= !mg_chart_page_is_current (self);
}

static char *
describe_cb (MgChartPage *self, guint figure)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  g_autofree char *look = mg_chart_describe (scene, figure);
  g_autofree char *problems = mg_scene_list_problems (scene, self->document, figure);

  return g_strjoin ("\n", look, problems, NULL);
}

static gboolean
mg_chart_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_CHART_PAGE (widget)->view));
}

static void
mg_chart_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MgChartPage *self = MG_CHART_PAGE (object);

  g_return_if_fail (id == PROP_DOCUMENT);

  self->document = g_value_dup_object (value);
  mg_scene_view_attach (self->view, self->document);
  mg_document_watch (self->document, self, MG_CHANGE_ADVENTURE | MARKING_CHANGES,
                     document_changed_cb);
  g_signal_connect_object (self->document, "finish-typing",
                           G_CALLBACK (mg_chart_page_finish_typing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "reveal", G_CALLBACK (reveal_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
mg_chart_page_dispose (GObject *object)
{
  MgChartPage *self = MG_CHART_PAGE (object);

  stop_building (self);
  mg_chart_page_end_title (self, FALSE);

  G_OBJECT_CLASS (mg_chart_page_parent_class)->dispose (object);
}

static void
mg_chart_page_finalize (GObject *object)
{
  MgChartPage *self = MG_CHART_PAGE (object);

  g_clear_object (&self->document);
  g_free (self->to_reveal);
  g_strfreev (self->focused);

  G_OBJECT_CLASS (mg_chart_page_parent_class)->finalize (object);
}

static void
mg_chart_page_class_init (MgChartPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_chart_page_set_property;
  object_class->dispose = mg_chart_page_dispose;
  object_class->finalize = mg_chart_page_finalize;
  widget_class->grab_focus = mg_chart_page_grab_focus;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MG_TYPE_MINIMAP);
  g_type_ensure (MG_TYPE_SCENE_VIEW);
  g_type_ensure (MG_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/canvas/mg-chart-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, view);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, empty_state);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, zoom_controls);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, title_entry);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, focus_bar);
  gtk_widget_class_bind_template_child (widget_class, MgChartPage, focus_label);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, catch_up);

  mg_chart_page_install_actions (widget_class);
}

static void
mg_chart_page_init (MgChartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_chart_page_add_gestures (self);
  mg_chart_page_add_title_entry (self);
  mg_chart_page_add_menus (self);
}
