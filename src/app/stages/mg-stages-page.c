#include "config.h"

#include "app/stages/mg-stages-page-private.h"

#include "app/canvas/mg-minimap.h"
#include "app/canvas/mg-scene-marks.h"
#include "app/canvas/mg-zoom-controls.h"
#include "app/mg-application.h"
#include "layout/mg-geometry.h"
#include "render/mg-scene-walk.h"
#include "render/stages/mg-network-scene.h"

/* A network this long is opened at its start, as nothing could be made out of the whole. */
#define LONGEST_FITTED 1600
#define OPENING_ZOOM 0.7
#define OPENING_DEPTH 360

G_DEFINE_FINAL_TYPE (MgStagesPage, mg_stages_page, ADW_TYPE_BIN)

enum
{
  PROP_DOCUMENT = 1,
};

static void
mark (MgStagesPage *self, MgScene *scene)
{
  mg_scene_mark_selection (scene, self->document, mg_network_scene_find);
  mg_scene_mark_problems (scene, self->document, mg_network_scene_find);
}

static void
reveal_when_there (MgStagesPage *self)
{
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  gboolean is_current = self->cancellable == NULL && gtk_widget_get_mapped (GTK_WIDGET (self));
  guint figure;

  if (self->to_reveal == NULL || !is_current)
    return;

  figure = mg_network_scene_find (scene, self->to_reveal);
  if (figure != MG_NONE)
    mg_scene_view_reveal (self->view, figure);
  if (figure != MG_NONE || mg_document_is_settled (self->document))
    g_clear_pointer (&self->to_reveal, g_free);
}

static void
reveal_cb (MgStagesPage *self, const char *path)
{
  g_free (self->to_reveal);
  self->to_reveal = g_str_has_prefix (path, MG_LIST_STAGES "/") ? g_strdup (path) : NULL;
  reveal_when_there (self);
}

static void
keep_in_view (MgStagesPage *self, gboolean is_first)
{
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  MgViewport *viewport = MG_VIEWPORT (self->view);
  MgBox visible = mg_viewport_get_visible (viewport);
  guint nearest = mg_scene_find_nearest (scene, mg_box_centre (visible));
  MgCurvePoint centre;

  if (nearest == MG_NONE || (!is_first && mg_box_overlaps (scene->figures[nearest].box, visible)))
    return;

  if (MAX (scene->bounds.width, scene->bounds.height) <= LONGEST_FITTED)
    {
      mg_viewport_fit (viewport);
      return;
    }

  centre =
    mg_point_exact (mg_box_centre (scene->figures[mg_scene_find_extreme (scene, FALSE)].box));
  centre.x += OPENING_DEPTH;
  mg_viewport_look_at (viewport, centre, OPENING_ZOOM);
}

static void
show_next_scene (MgStagesPage *self)
{
  gboolean is_first = mg_scene_view_get_scene (self->view)->n_figures == 0;
  g_autoptr (MgScene) scene = NULL;

  if (self->next == NULL || mg_scene_view_is_busy (self->view))
    return;

  scene = g_steal_pointer (&self->next);
  mark (self, scene);
  mg_scene_view_set_scene (self->view, scene);
  keep_in_view (self, is_first);
  reveal_when_there (self);
}

static void
lay_out_in_thread (GTask *task, gpointer source, gpointer adventure, GCancellable *cancellable)
{
  g_autoptr (MgNetwork) network = mg_network_new (adventure);
  GError *error = NULL;
  MgScene *scene = mg_network_scene_new (network, cancellable, &error);

  if (scene != NULL)
    g_task_return_pointer (task, scene, (GDestroyNotify) mg_scene_unref);
  else
    g_task_return_error (task, error);
}

static void
laid_out_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MgScene *scene = g_task_propagate_pointer (G_TASK (result), NULL);
  MgStagesPage *self = user_data; /* may be gone, if it was cancelled */

  if (scene == NULL)
    return;

  g_clear_object (&self->cancellable);
  self->next = scene;
  show_next_scene (self);
}

static void
stop_layout (MgStagesPage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->next, mg_scene_unref);
}

static void
start_layout (MgStagesPage *self)
{
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  const MgRecord *world = mg_record_find (adventure->outline, "world", NULL);
  gboolean has_stages = world != NULL && mg_record_count (world, "stages") > 0;
  g_autoptr (GTask) task = NULL;

  gtk_stack_set_visible_child_name (self->stack, has_stages ? "network" : "empty");

  stop_layout (self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, laid_out_cb, self);
  g_task_set_task_data (task, mg_adventure_ref (adventure), (GDestroyNotify) mg_adventure_unref);
  g_task_run_in_thread (task, lay_out_in_thread);
}

static void
document_changed_cb (gpointer widget, MgChange what)
{
  MgStagesPage *self = widget;

  if (what & MG_CHANGE_ADVENTURE)
    start_layout (self);

  if (what & (MG_CHANGE_SELECTION | MG_CHANGE_REPORT))
    {
      mark (self, mg_scene_view_get_scene (self->view));
      mg_scene_view_refresh (self->view);
    }

  mg_stages_page_update_actions (self);
  reveal_when_there (self);
}

/* What an edit on this page leaves open is settled at once, within the same undo step. */
static void
outline_changed_cb (gpointer widget, MgChange what)
{
  MgStagesPage *self = widget;

  if (self->watching && mg_scene_view_get_scene (self->view)->n_figures > 0)
    mg_regrower_check (self->regrower, TRUE, FALSE);
}

static void
mapped_cb (MgStagesPage *self)
{
  self->watching = gtk_widget_get_mapped (GTK_WIDGET (self));
}

static char *
describe_cb (MgStagesPage *self, guint figure)
{
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  g_autofree char *problems = mg_scene_list_problems (scene, self->document, figure);
  const char *detail = scene->figures[figure].detail;

  return g_strjoin ("\n", detail != NULL ? detail : "", problems, NULL);
}

static gboolean
mg_stages_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_STAGES_PAGE (widget)->view));
}

static void
mg_stages_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MgStagesPage *self = MG_STAGES_PAGE (object);

  g_return_if_fail (id == PROP_DOCUMENT);

  self->document = g_value_dup_object (value);
  g_signal_connect_object (self->document, "reveal", G_CALLBACK (reveal_cb), self,
                           G_CONNECT_SWAPPED);
  mg_document_watch (self->document, self,
                     MG_CHANGE_ADVENTURE | MG_CHANGE_SELECTION | MG_CHANGE_REPORT,
                     document_changed_cb);
  mg_document_watch (self->document, self, MG_CHANGE_OUTLINE, outline_changed_cb);
  mg_scene_view_attach (self->view, self->document);
  self->regrower = mg_regrower_new (self->document);

  /* After the watch, so that what it missed is not taken for an edit made here. */
  g_signal_connect_after (self, "map", G_CALLBACK (mapped_cb), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (mapped_cb), NULL);
}

static void
mg_stages_page_dispose (GObject *object)
{
  MgStagesPage *self = MG_STAGES_PAGE (object);

  stop_layout (self);
  g_clear_object (&self->regrower);

  G_OBJECT_CLASS (mg_stages_page_parent_class)->dispose (object);
}

static void
mg_stages_page_finalize (GObject *object)
{
  MgStagesPage *self = MG_STAGES_PAGE (object);

  g_clear_object (&self->document);
  g_free (self->to_reveal);

  G_OBJECT_CLASS (mg_stages_page_parent_class)->finalize (object);
}

static void
mg_stages_page_class_init (MgStagesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_stages_page_set_property;
  object_class->dispose = mg_stages_page_dispose;
  object_class->finalize = mg_stages_page_finalize;
  widget_class->grab_focus = mg_stages_page_grab_focus;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MG_TYPE_MINIMAP);
  g_type_ensure (MG_TYPE_SCENE_VIEW);
  g_type_ensure (MG_TYPE_ZOOM_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/stages/mg-stages-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgStagesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MgStagesPage, view);
  gtk_widget_class_bind_template_child (widget_class, MgStagesPage, canvas_menu);
  gtk_widget_class_bind_template_child (widget_class, MgStagesPage, stage_menu);
  gtk_widget_class_bind_template_child (widget_class, MgStagesPage, exit_menu);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_next_scene);

  mg_stages_page_install_actions (widget_class);
}

static void
mg_stages_page_init (MgStagesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
