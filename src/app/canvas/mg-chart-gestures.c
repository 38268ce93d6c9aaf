/* Turns what the user does in the scene view into edits of the outline, one step each. */

#include "config.h"

#include "app/canvas/mg-chart-page-private.h"

#include "app/widgets/mg-item-picker.h"
#include "layout/mg-geometry.h"
#include "model/mg-edits.h"
#include "model/mg-limits.h"
#include "model/mg-metrics.h"
#include "model/mg-pins.h"

#include <glib/gi18n.h>

static gboolean
is_puzzle (const MgScene *scene, guint figure)
{
  return figure < mg_chart_scene_get_adventure (scene)->n_puzzles;
}

static gboolean
has_puzzle (const MgBuilder *builder, const char *id)
{
  return id != NULL && mg_record_find (builder, "puzzles", id) != NULL;
}

static MgPoint
limit_position (MgPoint point)
{
  return (MgPoint){ CLAMP (point.x, -MG_MAX_COORDINATE, MG_MAX_COORDINATE),
                    CLAMP (point.y, -MG_MAX_COORDINATE, MG_MAX_COORDINATE) };
}

static const char *
find_act_at (const MgScene *scene, const MgBuilder *builder, MgPoint point)
{
  guint act = mg_chart_scene_find_act (scene, point);
  const char *id = act != MG_NONE ? mg_chart_scene_get_adventure (scene)->acts[act].id : NULL;

  return id != NULL && mg_record_find (builder, "acts", id) != NULL ? id : NULL;
}

static char *
add_unlinked (const MgScene *scene,
              MgBuilder *builder,
              const char *title,
              const char *neighbour,
              const MgPoint *centre)
{
  const char *act = centre != NULL ? find_act_at (scene, builder, *centre) : NULL;
  MgBox box = mg_measure_card (title);
  MgPoint position;

  if (act == NULL && has_puzzle (builder, neighbour))
    act = mg_record_get_text (mg_record_find (builder, "puzzles", neighbour), "act");
  if (centre == NULL)
    return mg_builder_add_puzzle (builder, title, act, NULL);

  box = mg_box_around (mg_chart_scene_unfold (scene, *centre), box.width, box.height);
  position = limit_position ((MgPoint){ box.x, box.y });

  return mg_builder_add_puzzle (builder, title, act, &position);
}

void
mg_chart_page_add_puzzle (MgChartPage *self,
                          const char *title,
                          const char *after,
                          const char *before,
                          const MgPoint *centre)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *id = add_unlinked (mg_chart_page_get_scene (self), builder, title,
                                      after != NULL ? after : before, centre);
  g_autofree char *path = mg_path_new ("puzzles", id, NULL);

  if (has_puzzle (builder, after))
    g_free (mg_builder_link (builder, after, NULL, id, NULL));
  if (has_puzzle (builder, before))
    g_free (mg_builder_link (builder, id, NULL, before, NULL));

  mg_chart_page_commit (self, builder, _ ("Add Puzzle"), NULL);
  mg_document_select (self->document, path);
  if (centre == NULL)
    mg_chart_page_reveal (self, path, FALSE);
}

static void
link_cb (MgChartPage *self, guint from, guint to, const MgPoint *at)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  const char *giver = from != MG_NONE ? scene->figures[from].id : NULL;
  const char *taker = to != MG_NONE ? scene->figures[to].id : NULL;
  g_autoptr (MgBuilder) builder = NULL;

  if ((giver != NULL && !is_puzzle (scene, from)) || (taker != NULL && !is_puzzle (scene, to)))
    {
      mg_document_toast (self->document, _ ("Expand the act to link one of its puzzles"));
      return;
    }

  if (giver == NULL || taker == NULL)
    {
      mg_chart_page_add_puzzle (self, NULL, giver, taker, at);
      return;
    }

  builder = mg_document_edit (self->document);
  if (has_puzzle (builder, giver) && has_puzzle (builder, taker))
    g_free (mg_builder_link (builder, giver, NULL, taker, NULL));
  mg_chart_page_commit (self, builder, _ ("Link Puzzles"), NULL);
}

/* One end of a new link: a puzzle or, for an edge, the puzzle and the port at that end of it. */
static gboolean
find_end (const MgScene *scene,
          const MgOutline *outline,
          guint figure,
          gboolean giving,
          const char **puzzle,
          const char **port)
{
  const char *id = scene->figures[figure].id;
  const MgRecord *link =
    scene->figures[figure].kind == MG_FIGURE_EDGE ? mg_record_find (outline, "links", id) : NULL;

  *puzzle = link != NULL ? mg_record_get_text (link, giving ? "from" : "to") : id;
  *port = link != NULL ? mg_record_get_text (link, giving ? "give" : "need") : NULL;

  return link != NULL || (is_puzzle (scene, figure) && has_puzzle (outline, id));
}

/* Whether the card is at the other end of the very edge that a branch starts or ends at. */
static gboolean
is_drawn_already (const MgScene *scene, guint from, guint to)
{
  return scene->figures[from].kind == MG_FIGURE_EDGE ? scene->figures[from].to == to
                                                     : scene->figures[to].from == from;
}

/* From a chip, the same item goes to a further puzzle. To a chip, its need gets an alternative. */
static void
branch_cb (MgChartPage *self, guint from, guint to)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  const MgOutline *outline = mg_document_get_outline (self->document);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  const char *giver, *give, *taker, *need;

  if (!find_end (scene, outline, from, TRUE, &giver, &give) ||
      !find_end (scene, outline, to, FALSE, &taker, &need) || g_str_equal (giver, taker) ||
      is_drawn_already (scene, from, to))
    return;

  g_free (mg_builder_link (builder, giver, give, taker, need));
  mg_chart_page_commit (self, builder, need != NULL ? _ ("Add Alternative") : _ ("Link Puzzles"),
                        NULL);
}

/* It starts from the outline's position, which a quick run of nudges has already moved on. */
void
mg_chart_move_puzzle (const MgScene *scene, MgBuilder *builder, guint puzzle, MgPoint offset)
{
  const MgFigure *card = &scene->figures[puzzle];
  const MgRecord *record = mg_record_find (builder, "puzzles", card->id);
  const MgPoint *position = record != NULL ? mg_record_get_point (record, "position") : NULL;
  g_autofree char *path = mg_figure_dup_path (card);

  if (position == NULL)
    return;

  if (!(card->marks & MG_MARK_HIDDEN))
    {
      MgPoint from = mg_chart_scene_unfold (scene, (MgPoint){ card->box.x, card->box.y });
      MgPoint to =
        mg_chart_scene_unfold (scene, (MgPoint){ card->box.x + offset.x, card->box.y + offset.y });

      offset = (MgPoint){ to.x - from.x, to.y - from.y };
    }

  mg_builder_pin (builder, path, "position",
                  mg_value_new_point (
                    limit_position ((MgPoint){ position->x + offset.x, position->y + offset.y })));
}

/* A card that is carried into another act's band joins that act. */
static void
carry_puzzle (const MgScene *scene, MgBuilder *builder, guint puzzle, MgPoint offset)
{
  const MgFigure *card = &scene->figures[puzzle];
  MgPoint centre = mg_box_centre (card->box);
  const char *left = find_act_at (scene, builder, centre);
  const char *entered =
    find_act_at (scene, builder, (MgPoint){ centre.x + offset.x, centre.y + offset.y });
  g_autofree char *path = mg_figure_dup_path (card);

  mg_chart_move_puzzle (scene, builder, puzzle, offset);
  if (entered != NULL && entered != left)
    mg_builder_pin_text (builder, path, "act", entered);
}

static void
carry_act (const MgScene *scene, MgBuilder *builder, const char *id, MgPoint offset)
{
  const MgAdventure *adventure = mg_chart_scene_get_adventure (scene);
  guint act = mg_record_index (adventure->outline, "acts", id);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    if (adventure->puzzles[i].act == act)
      mg_chart_move_puzzle (scene, builder, i, offset);
}

/* The layout finds it room between the two. */
static gboolean
put_between (MgBuilder *builder, const MgFigure *card, const MgFigure *edge)
{
  g_autofree char *link = mg_figure_dup_path (edge);
  g_autofree char *path = mg_figure_dup_path (card);

  if (!has_puzzle (builder, card->id) || mg_outline_lookup (builder, link) == NULL)
    return FALSE;

  mg_builder_insert (builder, link, card->id);
  mg_builder_clear (builder, path, "position");

  return TRUE;
}

static gboolean
drop_cb (MgChartPage *self, const MgPoint *offset, guint edge)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  g_autoptr (GArray) selected = mg_scene_view_list_selected (self->view);
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  gboolean inserted = FALSE, is_nudge = TRUE;

  for (guint i = 0; i < selected->len; i++)
    {
      guint index = g_array_index (selected, guint, i);
      const MgFigure *figure = &scene->figures[index];

      is_nudge &= !(figure->marks & MG_MARK_LIFTED);
      if (is_puzzle (scene, index) && edge != MG_NONE)
        inserted = put_between (builder, figure, &scene->figures[edge]);
      else if (is_puzzle (scene, index))
        carry_puzzle (scene, builder, index, *offset);
      else if (figure->kind == MG_FIGURE_CARD)
        carry_act (scene, builder, figure->id, *offset);
    }

  mg_chart_page_commit (self, builder, inserted ? _ ("Insert Puzzle") : _ ("Move"),
                        is_nudge ? "nudge" : NULL);

  return !mg_chart_page_is_current (self);
}

void
mg_chart_page_pick_item (MgChartPage *self, guint edge)
{
  const MgScene *scene = mg_chart_page_get_scene (self);
  g_autofree char *path = mg_figure_dup_path (&scene->figures[edge]);
  GdkRectangle chip = mg_scene_view_point_at (self->view, edge);

  if (mg_outline_lookup (mg_document_get_outline (self->document), path) != NULL)
    mg_item_picker_popup (self->document, path, GTK_WIDGET (self->view), &chip);
}

static void
activate_cb (MgChartPage *self, guint index)
{
  const MgScene *scene = mg_chart_page_get_scene (self);

  if (scene->figures[index].kind == MG_FIGURE_EDGE)
    mg_chart_page_pick_item (self, index);
  else if (scene->figures[index].kind == MG_FIGURE_CARD && !is_puzzle (scene, index))
    gtk_widget_activate_action (GTK_WIDGET (self), "chart.collapse", NULL);
  else
    mg_chart_page_rename (self, index);
}

static void
create_cb (MgChartPage *self, const MgPoint *at)
{
  mg_chart_page_begin_puzzle (self, *at);
}

void
mg_chart_page_add_gestures (MgChartPage *self)
{
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_swapped (self->view, "create", G_CALLBACK (create_cb), self);
  g_signal_connect_swapped (self->view, "drop", G_CALLBACK (drop_cb), self);
  g_signal_connect_swapped (self->view, "branch", G_CALLBACK (branch_cb), self);
  g_signal_connect_swapped (self->view, "link", G_CALLBACK (link_cb), self);
}
