/* Dims all but what some puzzles need or unlock, and keeps that true as the chart is edited. */

#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include <glib/gi18n.h>

static char *
describe_focus (const MgAdventure *adventure, MgDirection direction, guint puzzle, guint n_puzzles)
{
  const char *name = mg_adventure_name_puzzle (adventure, puzzle);

  if (direction == MG_TOWARDS_ANCESTORS)
    return n_puzzles == 1
             ? g_strdup_printf (_ ("What “%s” needs"), name)
             : g_strdup_printf (
                 ngettext ("What %u puzzle needs", "What %u puzzles need", n_puzzles), n_puzzles);

  return n_puzzles == 1
           ? g_strdup_printf (_ ("What “%s” unlocks"), name)
           : g_strdup_printf (
               ngettext ("What %u puzzle unlocks", "What %u puzzles unlock", n_puzzles), n_puzzles);
}

/* NULL once none of the puzzles is left. */
static GHashTable *
list_lit (MgChartPage *self)
{
  const MgAdventure *adventure = mg_document_get_adventure (self->document);
  g_autofree guint8 *marks = g_new0 (guint8, adventure->n_puzzles);
  g_autofree char *description = NULL;
  guint n_found = 0, found = MG_NONE;
  GHashTable *lit;

  for (char **id = self->focused; id != NULL && *id != NULL; id++)
    if (mg_adventure_find_puzzle (adventure, *id) != MG_NONE)
      {
        found = mg_adventure_find_puzzle (adventure, *id);
        mg_adventure_mark (adventure, found, self->focus_direction, marks);
        n_found++;
      }
  if (n_found == 0)
    return NULL;

  description = describe_focus (adventure, self->focus_direction, found, n_found);
  gtk_label_set_text (self->focus_label, description);

  lit = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (marks[i])
      g_hash_table_add (lit, g_strdup (adventure->puzzles[i].id));

  return lit;
}

static void
forget_focus (MgChartPage *self)
{
  g_clear_pointer (&self->focused, g_strfreev);
  gtk_widget_set_visible (self->focus_bar, FALSE);
  mg_chart_page_update_actions (self);
}

static void
apply_focus (MgChartPage *self)
{
  GHashTable *lit = list_lit (self);

  if (lit != NULL)
    gtk_widget_set_visible (self->focus_bar, TRUE);
  else
    forget_focus (self);

  self->focusing = TRUE;
  mg_document_set_lit (self->document, lit);
  self->focusing = FALSE;
}

/* Takes the ids; NULL ends the focus. */
void
mg_chart_page_focus_on (MgChartPage *self, GStrv ids, MgDirection direction)
{
  g_strfreev (self->focused);
  self->focused = ids;
  self->focus_direction = direction;
  apply_focus (self);
}

void
mg_chart_page_update_focus (MgChartPage *self, MgChange what)
{
  if (self->focused == NULL || self->focusing)
    return;

  /* A filter elsewhere has taken the dimming over. */
  if (what & MG_CHANGE_DIMMED)
    forget_focus (self);
  else if (what & MG_CHANGE_ADVENTURE)
    apply_focus (self);
}
