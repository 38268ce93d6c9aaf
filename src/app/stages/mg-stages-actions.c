/* The edits of the Stages page, by gesture, menu and key. They work on the document's selection. */

#include "config.h"

#include "app/stages/mg-stages-page-private.h"

#include "app/widgets/mg-context-menu.h"
#include <glib/gi18n.h>

#include "layout/mg-geometry.h"
#include "model/mg-metrics.h"
#include "model/mg-pins.h"
#include "model/world/stages/mg-stage-edits.h"
#include "model/world/stages/mg-stage-types.h"

static gboolean
is_stage (const char *path)
{
  return mg_path_get_id (path, MG_LIST_STAGES) != NULL;
}

/* NULL unless one stage is all that is selected. */
static const char *
get_selected_stage (MgStagesPage *self)
{
  const char *const *selection = mg_document_get_selection (self->document);

  return mg_document_count_selected (self->document) == 1 && is_stage (selection[0]) ? selection[0]
                                                                                     : NULL;
}

/* NULL for no figure, and for one that an edit has removed since. */
static char *
dup_figure_path (MgStagesPage *self, guint figure)
{
  g_autofree char *path =
    figure != MG_NONE ? mg_figure_dup_path (&mg_scene_view_get_scene (self->view)->figures[figure])
                      : NULL;

  if (path == NULL || mg_outline_lookup (mg_document_get_outline (self->document), path) == NULL)
    return NULL;

  return g_steal_pointer (&path);
}

/* Takes the path of what was added, and puts the cursor in one of its members, if not NULL. */
static void
commit_addition (MgStagesPage *self,
                 MgBuilder *builder,
                 const char *label,
                 char *path,
                 const char *member)
{
  mg_document_commit (self->document, builder, label, NULL);
  mg_document_select (self->document, path);
  if (member != NULL)
    mg_document_request_edit (self->document, path, member);

  g_free (path);
}

/* With no centre it stands where the layout would have it. */
static char *
add_stage_at (MgBuilder *builder, const MgPoint *centre)
{
  const char *name = _ ("New Stage");
  MgBox card = mg_measure_card (name);
  MgPoint corner = { 0 };

  if (centre != NULL)
    corner = (MgPoint){ centre->x - card.width / 2, centre->y - card.height / 2 };

  return mg_builder_add_stage (builder, name, centre != NULL ? &corner : NULL);
}

static void
create_cb (MgStagesPage *self, const MgPoint *at)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *path = add_stage_at (builder, at);

  commit_addition (self, builder, _ ("Add Stage"), g_strdup (path), "name");
  if (at == NULL)
    mg_document_reveal (self->document, path);
}

/* A stage that is dragged out of another comes with a way back. */
static void
link_cb (MgStagesPage *self, guint from, guint to, const MgPoint *at)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *source = dup_figure_path (self, from);
  g_autofree char *target = dup_figure_path (self, to);
  const char *old = source != NULL ? source : target;
  char *fresh;

  if (source != NULL && target != NULL)
    {
      commit_addition (self, builder, _ ("Add Exit"), mg_builder_add_exit (builder, source, target),
                       NULL);
      return;
    }

  if (old == NULL)
    return;

  fresh = add_stage_at (builder, at);
  g_free (mg_builder_add_exit (builder, old, fresh));
  g_free (mg_builder_add_exit (builder, fresh, old));
  commit_addition (self, builder, _ ("Add Stage"), fresh, "name");
}

static gboolean
drop_cb (MgStagesPage *self, const MgPoint *offset, guint edge)
{
  const MgScene *scene = mg_scene_view_get_scene (self->view);
  g_autoptr (GArray) selected = mg_scene_view_list_selected (self->view);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  for (guint i = 0; i < selected->len; i++)
    {
      const MgFigure *card = &scene->figures[g_array_index (selected, guint, i)];
      g_autofree char *path = mg_figure_dup_path (card);
      const MgRecord *stage = is_stage (path) ? mg_outline_lookup (builder, path) : NULL;
      const MgPoint *pinned = stage != NULL ? mg_record_get_point (stage, "position") : NULL;
      MgPoint from = pinned != NULL ? *pinned : (MgPoint){ card->box.x, card->box.y };

      if (stage != NULL)
        mg_builder_pin (builder, path, "position",
                        mg_value_new_point ((MgPoint){ from.x + offset->x, from.y + offset->y }));
    }
  mg_document_commit (self->document, builder, _ ("Move Stage"), "move-stage");

  return TRUE;
}

static void
activate_cb (MgStagesPage *self, guint figure)
{
  g_autofree char *path = dup_figure_path (self, figure);

  if (path != NULL)
    mg_document_request_edit (self->document, path, is_stage (path) ? "name" : "when");
}

static void
menu_cb (MgStagesPage *self, guint figure, const GdkRectangle *where)
{
  g_autofree char *path = dup_figure_path (self, figure);
  GMenuModel *model = self->canvas_menu;

  if (path != NULL)
    model = is_stage (path) ? self->stage_menu : self->exit_menu;

  self->menu_point =
    mg_point_round (mg_viewport_to_content (MG_VIEWPORT (self->view), where->x, where->y));
  mg_context_menu_show (model, GTK_WIDGET (self->view), where, GTK_WIDGET (self->view));
}

static void
derive (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_document_grow_world (MG_STAGES_PAGE (widget)->document);
}

static void
add_stage (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);

  create_cb (self, g_str_equal (action, "stages.add-here") ? &self->menu_point : NULL);
}

static void
add_script (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  char *path = mg_builder_add_script_trigger (builder, get_selected_stage (self));

  commit_addition (self, builder, _ ("Add Trigger"), path, "script");
}

static void
add_entrance (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  char *path = mg_builder_add_entrance (builder, get_selected_stage (self));

  commit_addition (self, builder, _ ("Add Entrance"), path, "at");
}

static void
start_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  mg_builder_start_at (builder, get_selected_stage (self));
  mg_document_commit (self->document, builder, _ ("Start Here"), NULL);
}

static void
rename_stage (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);

  mg_document_request_edit (self->document, get_selected_stage (self), "name");
}

static void
unpin_position (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  mg_builder_clear (builder, get_selected_stage (self), "position");
  mg_document_commit (self->document, builder, _ ("Unpin Position"), NULL);
}

static GPtrArray *
list_selected (MgStagesPage *self)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *const *path = mg_document_get_selection (self->document); *path != NULL; path++)
    if (g_str_has_prefix (*path, MG_LIST_STAGES "/"))
      g_ptr_array_add (paths, (char *) *path);

  return paths;
}

static void
delete_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgStagesPage *self = MG_STAGES_PAGE (widget);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GPtrArray) paths = list_selected (self);

  mg_builder_delete_stages (builder, (const char *const *) paths->pdata);
  mg_document_commit (self->document, builder, _ ("Delete"), NULL);
}

void
mg_stages_page_update_actions (MgStagesPage *self)
{
  static const char *const on_one_stage[] = { "stages.add-script", "stages.add-entrance",
                                              "stages.start-here", "stages.rename" };
  GtkWidget *widget = GTK_WIDGET (self);
  const char *path = get_selected_stage (self);
  const MgRecord *stage =
    path != NULL ? mg_outline_lookup (mg_document_get_outline (self->document), path) : NULL;
  g_autoptr (GPtrArray) selected = list_selected (self);

  for (guint i = 0; i < G_N_ELEMENTS (on_one_stage); i++)
    gtk_widget_action_set_enabled (widget, on_one_stage[i], stage != NULL);
  gtk_widget_action_set_enabled (widget, "stages.unpin-position",
                                 stage != NULL && mg_record_get (stage, "position") != NULL);
  gtk_widget_action_set_enabled (widget, "stages.delete", selected->len > 0);
}

void
mg_stages_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
  gtk_widget_class_bind_template_callback (widget_class, drop_cb);
  gtk_widget_class_bind_template_callback (widget_class, link_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_cb);

  gtk_widget_class_install_action (widget_class, "stages.derive", NULL, derive);
  gtk_widget_class_install_action (widget_class, "stages.add", NULL, add_stage);
  gtk_widget_class_install_action (widget_class, "stages.add-here", NULL, add_stage);
  gtk_widget_class_install_action (widget_class, "stages.add-script", NULL, add_script);
  gtk_widget_class_install_action (widget_class, "stages.add-entrance", NULL, add_entrance);
  gtk_widget_class_install_action (widget_class, "stages.start-here", NULL, start_here);
  gtk_widget_class_install_action (widget_class, "stages.rename", NULL, rename_stage);
  gtk_widget_class_install_action (widget_class, "stages.unpin-position", NULL, unpin_position);
  gtk_widget_class_install_action (widget_class, "stages.delete", NULL, delete_selected);
}
