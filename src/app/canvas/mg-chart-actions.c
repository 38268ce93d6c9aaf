/* The commands of the chart's menus and keys. They work on the document's selection. */

#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include "app/sidebar/mg-act-edits.h"
#include "generate/fill/mg-fill.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"
#include "render/mg-alignment.h"

#include <glib/gi18n.h>

/* What an action needs of the selection. */
typedef enum
{
  ANYTHING = 1 << 0,
  PUZZLES = 1 << 1,
  ONE_PUZZLE = 1 << 2,
  SEVERAL_PUZZLES = 1 << 3,
  ONE_LINK = 1 << 4,
  ONE_TITLED = 1 << 5,
  AN_ACT = 1 << 6, /* or a puzzle in one */
  ANCHORED = 1 << 7,
  A_FOCUS = 1 << 8,
} Condition;

static const char *const *
get_selection (MgChartPage *self)
{
  return mg_document_get_selection (self->document);
}

static gboolean
is_in (const char *path, const char *list)
{
  return mg_path_get_id (path, list) != NULL;
}

static gboolean
is_on_chart (const char *path)
{
  return is_in (path, "puzzles") || is_in (path, "links") || is_in (path, "acts");
}

static void
add (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_begin_anywhere (self);
}

static void
add_here (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_begin_puzzle (self, self->menu_point);
}

static void
add_after (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_begin_linked (self, MG_TOWARDS_DESCENDANTS);
}

static void
add_before (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_begin_linked (self, MG_TOWARDS_ANCESTORS);
}

static void
rename_selected (MgChartPage *self, GVariant *parameter)
{
  if (mg_scene_view_get_cursor (self->view) != MG_NONE)
    mg_chart_page_rename (self, mg_scene_view_get_cursor (self->view));
}

static void
pick_item (MgChartPage *self, GVariant *parameter)
{
  if (mg_scene_view_get_cursor (self->view) != MG_NONE)
    mg_chart_page_pick_item (self, mg_scene_view_get_cursor (self->view));
}

static void
delete_selected (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *const *path = get_selection (self); *path != NULL; path++)
    if (is_on_chart (*path))
      g_ptr_array_add (paths, (gpointer) *path);

  mg_builder_delete (builder, (const char *const *) paths->pdata);
  mg_chart_page_commit (self, builder, _ ("Delete"), NULL);
}

static void
align (MgChartPage *self, GVariant *parameter)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autoptr (GArray) selected = mg_scene_view_list_selected (self->view);
  g_autofree MgBox *boxes = g_new (MgBox, selected->len);
  guint n_puzzles = mg_chart_scene_get_adventure (scene)->n_puzzles, n_boxes = 0, alignment;
  gboolean vertically;

  for (; n_boxes < selected->len && g_array_index (selected, guint, n_boxes) < n_puzzles; n_boxes++)
    boxes[n_boxes] = scene->figures[g_array_index (selected, guint, n_boxes)].box;

  g_variant_get (parameter, "(bu)", &vertically, &alignment);
  mg_align_boxes (boxes, n_boxes, alignment, vertically);
  for (guint i = 0; i < n_boxes; i++)
    {
      guint puzzle = g_array_index (selected, guint, i);
      MgBox before = scene->figures[puzzle].box;

      mg_chart_move_puzzle (scene, builder, puzzle,
                            (MgPoint){ boxes[i].x - before.x, boxes[i].y - before.y });
    }
  mg_chart_page_commit (self, builder, _ ("Align"), NULL);
}

static void
unpin_position (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  for (const char *const *path = get_selection (self); *path != NULL; path++)
    if (is_in (*path, "puzzles"))
      mg_builder_unpin (builder, *path, "position");
  mg_chart_page_commit (self, builder, _ ("Unpin Position"), NULL);
}

static void
ask_insert (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_ask_count (self, _ ("Blank puzzles to insert"), "chart.insert");
}

static void
insert (MgChartPage *self, GVariant *count)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_auto (GStrv) ids =
    mg_builder_insert_blanks (builder, get_selection (self)[0], g_variant_get_uint32 (count));

  mg_chart_page_commit (self, builder, _ ("Insert Blanks"), NULL);
  mg_document_select_puzzles (self->document, (const char *const *) ids);
}

static MgOutline *
run_growth (MgJob *job, GError **error)
{
  g_auto (MgFillReport) report = { NULL };
  MgOutline *outline;
  const char *puzzle;
  guint count;

  g_variant_get (job->data, "(&su)", &puzzle, &count);
  outline =
    mg_fill_grow_before (job->outline, job->packs, puzzle, count, &report, job->cancellable, error);
  g_ptr_array_extend_and_steal (job->notices, g_steal_pointer (&report.notices));
  g_ptr_array_extend_and_steal (job->culprits, g_steal_pointer (&report.conflict));

  return outline;
}

static void
ask_grow (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_ask_count (self, _ ("Puzzles to grow before this one"), "chart.grow");
}

static void
grow (MgChartPage *self, GVariant *count)
{
  GVariant *request =
    g_variant_new ("(s@u)", mg_path_get_id (get_selection (self)[0], "puzzles"), count);

  mg_document_run (self->document, _ ("Grow"), run_growth, g_variant_ref_sink (request),
                   (GDestroyNotify) g_variant_unref);
}

static void
turn_into_glue (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);
  guint n_left =
    g_strv_length (ids) - mg_builder_turn_into_glue (builder, (const char *const *) ids);

  mg_chart_page_commit (self, builder, _ ("Turn Into Glue"), NULL);
  if (n_left > 0)
    mg_document_toast (self->document,
                       ngettext ("%u puzzle stays, as glue needs a puzzle on either side",
                                 "%u puzzles stay, as glue needs a puzzle on either side", n_left),
                       n_left);
}

static void
move_into (MgChartPage *self, MgBuilder *builder, const char *act)
{
  g_auto (GStrv) ids = mg_document_dup_selected_puzzles (self->document);

  mg_builder_move_to_act (builder, (const char *const *) ids, act);
  mg_chart_page_commit (self, builder, _ ("Move to Act"), NULL);
}

static void
move_to_act (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  const char *id = g_variant_get_string (parameter, NULL);
  gboolean exists = mg_record_find (builder, "acts", id) != NULL;

  move_into (self, builder, exists ? id : NULL);
}

static void
move_to_new_act (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *title = g_strdup_printf (_ ("Act %u"), mg_record_count (builder, "acts") + 1);
  g_autofree char *id = mg_builder_add_act (builder, title);
  g_autofree char *path = mg_path_new ("acts", id, NULL);

  move_into (self, builder, id);
  mg_document_select (self->document, path);
  if (mg_chart_page_is_current (self))
    rename_selected (self, NULL);
}

static char *
dup_selected_act (MgChartPage *self)
{
  const char *path = get_selection (self)[0];
  const char *id = NULL;

  if (path != NULL && is_in (path, "acts"))
    return g_strdup (path);
  if (path != NULL && is_in (path, "puzzles"))
    id = mg_record_get_text (mg_outline_lookup (mg_document_get_outline (self->document), path),
                             "act");

  return id != NULL ? mg_path_new ("acts", id, NULL) : NULL;
}

static void
toggle_collapsed (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *path = dup_selected_act (self);
  const MgRecord *act = mg_outline_lookup (builder, path);
  gboolean expands = act != NULL && mg_record_get_boolean (act, "collapsed");

  if (expands)
    mg_builder_clear (builder, path, "collapsed");
  else
    mg_builder_pin (builder, path, "collapsed", g_variant_new_boolean (TRUE));
  mg_chart_page_commit (self, builder, expands ? _ ("Expand Act") : _ ("Collapse Act"), NULL);
  mg_document_select (self->document, path);
  mg_chart_page_reveal (self, path, FALSE);
}

static void
select_act (MgChartPage *self, GVariant *parameter)
{
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  g_autofree char *path = dup_selected_act (self);
  guint act = mg_record_index (adventure->outline, "acts", mg_path_get_id (path, "acts"));
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (adventure->puzzles[i].act == act)
      g_ptr_array_add (ids, (gpointer) adventure->puzzles[i].id);

  mg_document_select_puzzles (self->document, (const char *const *) ids->pdata);
}

static void
set_goal (MgChartPage *self, GVariant *parameter)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  mg_builder_pin_text (builder, "", "goal", mg_path_get_id (get_selection (self)[0], "puzzles"));
  mg_chart_page_commit (self, builder, _ ("Make the Goal"), NULL);
}

static void
focus_needs (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_focus_on (self, mg_document_dup_selected_puzzles (self->document),
                          MG_TOWARDS_ANCESTORS);
}

static void
focus_unlocks (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_focus_on (self, mg_document_dup_selected_puzzles (self->document),
                          MG_TOWARDS_DESCENDANTS);
}

static void
unfocus (MgChartPage *self, GVariant *parameter)
{
  mg_chart_page_focus_on (self, NULL, MG_TOWARDS_ANCESTORS);
}

static const struct
{
  const char *name;
  void (*run) (MgChartPage *self, GVariant *parameter);
  Condition needs;
  const char *parameter_type;
} actions[] = {
  { "chart.add", add },
  { "chart.add-here", add_here },
  { "chart.add-after", add_after, ONE_PUZZLE },
  { "chart.add-before", add_before, ONE_PUZZLE },
  { "chart.rename", rename_selected, ONE_TITLED },
  { "chart.pick-item", pick_item, ONE_LINK },
  { "chart.delete", delete_selected, ANYTHING },
  { "chart.align", align, SEVERAL_PUZZLES, "(bu)" },
  { "chart.unpin-position", unpin_position, ANCHORED },
  { "chart.ask-insert", ask_insert, ONE_LINK },
  { "chart.insert", insert, ONE_LINK, "u" },
  { "chart.ask-grow", ask_grow, ONE_PUZZLE },
  { "chart.grow", grow, ONE_PUZZLE, "u" },
  { "chart.turn-into-glue", turn_into_glue, PUZZLES },
  { "chart.move-to-act", move_to_act, PUZZLES, "s" },
  { "chart.move-to-new-act", move_to_new_act, PUZZLES },
  { "chart.collapse", toggle_collapsed, AN_ACT },
  { "chart.select-act", select_act, AN_ACT },
  { "chart.set-goal", set_goal, ONE_PUZZLE },
  { "chart.focus-needs", focus_needs, PUZZLES },
  { "chart.focus-unlocks", focus_unlocks, PUZZLES },
  { "chart.unfocus", unfocus, A_FOCUS },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgChartPage *self = MG_CHART_PAGE (widget);

  for (guint i = 0; i < G_N_ELEMENTS (actions) && !mg_scene_view_is_busy (self->view); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (self, parameter);
}

void
mg_chart_page_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter_type,
                                     activate);
}

static Condition
examine_selection (MgChartPage *self)
{
  const MgOutline *outline = mg_document_get_outline (self->document);
  const char *only =
    mg_document_count_selected (self->document) == 1 ? get_selection (self)[0] : "";
  g_autofree char *act = dup_selected_act (self);
  Condition met = (act != NULL ? AN_ACT : 0) | (self->focused != NULL ? A_FOCUS : 0);

  for (const char *const *path = get_selection (self); *path != NULL; path++)
    {
      met |= is_on_chart (*path) ? ANYTHING : 0;
      if (!is_in (*path, "puzzles"))
        continue;

      met |= met & PUZZLES ? SEVERAL_PUZZLES : PUZZLES;
      if (!(met & ANCHORED) &&
          mg_record_get_state (mg_outline_lookup (outline, *path), "position") == MG_STATE_PINNED)
        met |= ANCHORED;
    }

  return met | (is_in (only, "puzzles") ? ONE_PUZZLE | ONE_TITLED : 0) |
         (is_in (only, "acts") ? ONE_TITLED : 0) | (is_in (only, "links") ? ONE_LINK : 0);
}

void
mg_chart_page_update_actions (MgChartPage *self)
{
  Condition met = examine_selection (self);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name,
                                   (actions[i].needs & ~met) == 0);
}
