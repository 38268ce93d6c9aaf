#include "config.h"

#include "app/canvas/mg-chart-marks.h"

#include <glib/gi18n.h>

#define PLAY_MARKS (MG_MARK_SOLVED | MG_MARK_SOLVABLE | MG_MARK_LOCKED | MG_MARK_BLOCKED)

static const MgMarks play_marks[] = {
  [MG_PLAY_STATE_NONE] = 0,
  [MG_PLAY_STATE_UNMET] = MG_MARK_DIMMED,
  [MG_PLAY_STATE_MET] = MG_MARK_LOCKED,
  [MG_PLAY_STATE_SOLVABLE] = MG_MARK_SOLVABLE,
  [MG_PLAY_STATE_SOLVED] = MG_MARK_SOLVED,
  [MG_PLAY_STATE_BLOCKED] = MG_MARK_BLOCKED,
};

void
mg_chart_mark_states (MgScene *scene, MgDocument *document)
{
  const MgAdventure *adventure = mg_chart_scene_get_adventure (scene);
  gboolean playing = mg_document_is_playing (document);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      MgFigure *card = &scene->figures[i];

      card->marks &= ~(PLAY_MARKS | MG_MARK_DIMMED);
      if (playing)
        card->marks |= play_marks[mg_document_get_play_state (document, card->id)];
      if (mg_document_is_dimmed (document, card->id))
        card->marks |= MG_MARK_DIMMED;
    }
}

static void
add_phrase (GPtrArray *phrases, const char *phrase)
{
  if (phrase != NULL)
    g_ptr_array_add (phrases, g_strdup (phrase));
}

static const char *
name_state (MgState state)
{
  if (state == MG_STATE_OPEN)
    return _ ("Left Open");

  return state == MG_STATE_PINNED ? _ ("Pinned") : _ ("Generated");
}

static void
describe_puzzle (GPtrArray *phrases, const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  guint in = puzzle->links_in.len, out = puzzle->links_out.len;

  if (puzzle->act != MG_NONE)
    add_phrase (phrases, adventure->acts[puzzle->act].title);
  add_phrase (phrases, name_state (puzzle->state));
  g_ptr_array_add (phrases, g_strdup_printf (ngettext ("%u link in", "%u links in", in), in));
  g_ptr_array_add (phrases, g_strdup_printf (ngettext ("%u link out", "%u links out", out), out));
}

char *
mg_chart_describe (const MgScene *scene, guint index)
{
  static const struct
  {
    MgMarks mark;
    const char *phrase;
  } spoken[] = {
    { MG_MARK_KEPT, N_ ("Not used up") },  { MG_MARK_SOLVED, N_ ("Solved") },
    { MG_MARK_SOLVABLE, N_ ("Solvable") }, { MG_MARK_LOCKED, N_ ("Locked") },
    { MG_MARK_BLOCKED, N_ ("Blocked") },   { MG_MARK_DIMMED, N_ ("Dimmed") },
  };
  const MgAdventure *adventure = mg_chart_scene_get_adventure (scene);
  const MgFigure *figure = &scene->figures[index];
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  add_phrase (phrases, figure->detail);
  if (index < adventure->n_puzzles)
    describe_puzzle (phrases, adventure, &adventure->puzzles[index]);
  else if (figure->kind == MG_FIGURE_CARD)
    add_phrase (phrases, _ ("Collapsed"));
  else if (figure->chip != MG_NONE)
    add_phrase (phrases, name_state (scene->figures[figure->chip].state));

  for (guint i = 0; i < G_N_ELEMENTS (spoken); i++)
    if (figure->marks & spoken[i].mark)
      add_phrase (phrases, _ (spoken[i].phrase));

  return g_strjoinv (". ", (char **) phrases->pdata);
}
