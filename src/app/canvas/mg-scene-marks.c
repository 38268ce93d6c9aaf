#include "config.h"

#include "app/canvas/mg-scene-marks.h"

#define MOST_LISTED_PROBLEMS 4

static void
mark_path (MgScene *scene, const char *path, MgFindFigureFunc find, MgMarks marks)
{
  guint figure = find (scene, path);

  if (figure != MG_NONE)
    scene->figures[figure].marks |= marks;
}

void
mg_scene_mark_selection (MgScene *scene, MgDocument *document, MgFindFigureFunc find)
{
  mg_scene_clear_marks (scene, MG_MARK_SELECTED);
  for (const char *const *path = mg_document_get_selection (document); *path != NULL; path++)
    mark_path (scene, *path, find, MG_MARK_SELECTED);
}

/* Hints stay in the sidebar: a chart that is being written would be covered in them. */
static gboolean
is_shown (const GPtrArray *problems, guint index)
{
  return index < problems->len &&
         ((MgProblem *) problems->pdata[index])->severity != MG_SEVERITY_HINT;
}

void
mg_scene_mark_problems (MgScene *scene, MgDocument *document, MgFindFigureFunc find)
{
  const GPtrArray *problems = mg_document_get_report (document)->problems;

  mg_scene_clear_marks (scene, MG_MARK_ERROR | MG_MARK_WARNING);
  for (guint i = 0; is_shown (problems, i); i++)
    {
      const MgProblem *problem = problems->pdata[i];

      for (guint k = 0; k < problem->paths->len; k++)
        mark_path (scene, problem->paths->pdata[k], find,
                   problem->severity == MG_SEVERITY_ERROR ? MG_MARK_ERROR : MG_MARK_WARNING);
    }
}

static gboolean
concerns (const MgProblem *problem, const char *path)
{
  size_t length = strlen (path);

  for (guint i = 0; i < problem->paths->len; i++)
    {
      const char *place = problem->paths->pdata[i];

      if (strncmp (place, path, length) == 0 && (place[length] == '\0' || place[length] == '/'))
        return TRUE;
    }

  return FALSE;
}

char *
mg_scene_list_problems (const MgScene *scene, MgDocument *document, guint figure)
{
  const GPtrArray *problems = mg_document_get_report (document)->problems;
  const char *messages[MOST_LISTED_PROBLEMS + 1] = { NULL };
  g_autofree char *path = NULL;
  guint n_listed = 0;

  if (!(scene->figures[figure].marks & (MG_MARK_ERROR | MG_MARK_WARNING)))
    return NULL;

  path = mg_figure_dup_path (&scene->figures[figure]);
  for (guint i = 0; is_shown (problems, i) && n_listed < MOST_LISTED_PROBLEMS; i++)
    if (concerns (problems->pdata[i], path))
      messages[n_listed++] = ((MgProblem *) problems->pdata[i])->message;

  return n_listed > 0 ? g_strjoinv ("\n", (char **) messages) : NULL;
}

static void
selection_changed_cb (MgSceneView *view, MgDocument *document)
{
  const MgScene *scene = mg_scene_view_get_scene (view);
  g_autoptr (GArray) selected = mg_scene_view_list_selected (view);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (selected->len, g_free, TRUE);

  for (guint i = 0; i < selected->len; i++)
    g_ptr_array_add (paths,
                     mg_figure_dup_path (&scene->figures[g_array_index (selected, guint, i)]));

  mg_document_set_selection (document, (const char *const *) paths->pdata);
}

/* Problems are always worth a tooltip, and a name once it is too small to read. */
static gboolean
query_tooltip_cb (MgSceneView *view,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  MgDocument *document)
{
  const MgScene *scene = mg_scene_view_get_scene (view);
  MgViewport *viewport = MG_VIEWPORT (view);
  guint index = mg_scene_view_pick (view, x, y);
  g_autofree char *text = NULL;
  const MgFigure *figure;
  GdkRectangle area;

  if (by_keyboard || index == MG_NONE || mg_scene_view_is_busy (view))
    return FALSE;

  figure = &scene->figures[index];
  text =
    mg_scene_list_problems (scene, document, figure->kind == MG_FIGURE_CHIP ? figure->from : index);
  if (text == NULL && mg_detail_for_scale (mg_viewport_get_zoom (viewport)) < MG_DETAIL_FULL)
    text = g_strdup (figure->title);

  area = mg_viewport_to_widget (viewport, figure->box);
  if (figure->kind != MG_FIGURE_EDGE)
    gtk_tooltip_set_tip_area (tooltip, &area);
  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

void
mg_scene_view_attach (MgSceneView *view, MgDocument *document)
{
  g_return_if_fail (MG_IS_SCENE_VIEW (view) && MG_IS_DOCUMENT (document));

  g_signal_connect_object (view, "selection-changed", G_CALLBACK (selection_changed_cb), document,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (view, "query-tooltip", G_CALLBACK (query_tooltip_cb), document,
                           G_CONNECT_DEFAULT);
  gtk_widget_set_has_tooltip (GTK_WIDGET (view), TRUE);
}
