#include "config.h"

#include "render/mg-scene-motion.h"

#include "layout/mg-geometry.h"

#include <string.h>

void
mg_scene_lift (MgScene *self, const MgShift *shifts, guint n_shifts)
{
  MgFigure *figures;

  g_return_if_fail (self != NULL);

  figures = self->figures;
  for (guint i = 0; i < n_shifts; i++)
    figures[shifts[i].card].marks |= MG_MARK_LIFTED;

  for (MgFigure *edge = figures; edge < figures + self->n_figures; edge++)
    if (edge->kind == MG_FIGURE_EDGE)
      {
        edge->marks |= (figures[edge->from].marks | figures[edge->to].marks) & MG_MARK_LIFTED;
        if (edge->chip != MG_NONE)
          figures[edge->chip].marks |= MG_MARK_LIFTED;
      }

  for (MgFigure *edge = figures; edge < figures + self->n_figures; edge++)
    if (edge->kind == MG_FIGURE_EDGE && edge->chip != MG_NONE &&
        !(edge->marks & (MG_MARK_LIFTED | MG_MARK_HIDDEN)))
      figures[edge->chip].marks &= ~MG_MARK_LIFTED;
}

typedef struct
{
  const MgScene *source;
  MgScene *scene;
  guint *copies; /* for each of the source's figures, one more than its index in the scene */
} Mover;

/* A card that stays put is copied unseen, to hold the end of an edge. */
static guint
copy_card (Mover *mover, guint index, MgPoint offset)
{
  MgFigure card = mover->source->figures[index];

  if (mover->copies[index] == 0)
    {
      card.box.x += offset.x;
      card.box.y += offset.y;
      card.marks ^= card.marks & MG_MARK_LIFTED ? MG_MARK_LIFTED : MG_MARK_HIDDEN;
      mover->copies[index] = mg_scene_add_card (mover->scene, &card) + 1;
    }

  return mover->copies[index] - 1;
}

static MgCurvePoint
offset_of (const Mover *mover, guint card)
{
  MgBox before = mover->source->figures[card].box;
  MgBox after = mover->scene->figures[mover->copies[card] - 1].box;

  return (MgCurvePoint){ after.x - before.x, after.y - before.y };
}

/* The stub at each end goes with its card, and the points between share the difference. */
static const MgPoint *
bend_route (MgScene *scene, const MgFigure *edge, MgCurvePoint start, MgCurvePoint end)
{
  MgPoint *route = mg_scene_keep_route (scene, edge->route, edge->n_route);
  double span = MAX ((double) edge->n_route - 3, 1);

  for (guint i = 0; i < edge->n_route; i++)
    {
      MgPoint offset = mg_point_round (mg_line_at (start, end, CLAMP ((i - 1.0) / span, 0, 1)));

      route[i].x += offset.x;
      route[i].y += offset.y;
    }

  return route;
}

static void
copy_edge (Mover *mover, const MgFigure *original, gboolean bends)
{
  MgFigure edge = *original, chip;
  MgCurvePoint start, end;
  gboolean rigid;
  guint index;

  edge.marks &= ~MG_MARK_LIFTED;
  edge.from = copy_card (mover, original->from, (MgPoint){ 0 });
  edge.to = copy_card (mover, original->to, (MgPoint){ 0 });
  start = offset_of (mover, original->from);
  end = offset_of (mover, original->to);
  rigid = start.x == end.x && start.y == end.y;
  if (rigid || bends)
    edge.route = bend_route (mover->scene, original, start, end);
  else
    edge.n_route = 0;
  index = mg_scene_add_edge (mover->scene, &edge);

  if (original->chip == MG_NONE || (edge.n_route > 0 && mover->copies[original->chip] != 0))
    return;

  chip = mover->source->figures[original->chip];
  chip.marks &= ~MG_MARK_LIFTED;
  chip.box.x += (int) (start.x + end.x) / 2;
  chip.box.y += (int) (start.y + end.y) / 2;
  mover->copies[original->chip] =
    mg_scene_add_chip (mover->scene, index, &chip, edge.n_route > 0 ? &chip.box : NULL) + 1;
}

MgScene *
mg_scene_new_shifted (MgScene *scene,
                      const MgShift *shifts,
                      guint n_shifts,
                      double share,
                      gboolean bends)
{
  g_autofree guint *copies = NULL;
  Mover mover = { scene };

  g_return_val_if_fail (scene != NULL, NULL);

  mover.copies = copies = g_new0 (guint, scene->n_figures);
  mover.scene =
    mg_scene_new (scene->flow, 4 * n_shifts, mg_scene_ref (scene), (GDestroyNotify) mg_scene_unref);

  for (guint i = 0; i < n_shifts; i++)
    copy_card (
      &mover, shifts[i].card,
      mg_point_round ((MgCurvePoint){ shifts[i].offset.x * share, shifts[i].offset.y * share }));

  for (const MgFigure *edge = scene->figures; edge < scene->figures + scene->n_figures; edge++)
    if (edge->kind == MG_FIGURE_EDGE &&
        (edge->marks & (MG_MARK_LIFTED | MG_MARK_HIDDEN)) == MG_MARK_LIFTED)
      copy_edge (&mover, edge, bends);

  mg_scene_seal (mover.scene);

  return mover.scene;
}

static gboolean
is_shown_card (const MgFigure *figure)
{
  return figure->kind == MG_FIGURE_CARD && !(figure->marks & MG_MARK_HIDDEN);
}

static GHashTable *
index_cards (const MgScene *scene)
{
  GHashTable *cards = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < scene->n_figures; i++)
    if (scene->figures[i].kind == MG_FIGURE_CARD)
      g_hash_table_insert (cards, (gpointer) scene->figures[i].id, &scene->figures[i]);

  return cards;
}

GArray *
mg_scene_list_shifts (const MgScene *self, const MgScene *earlier, MgBox area)
{
  GArray *shifts = g_array_new (FALSE, FALSE, sizeof (MgShift));
  g_autoptr (GHashTable) by_id = NULL;

  for (guint i = 0; i < self->n_figures; i++)
    {
      const MgFigure *card = &self->figures[i];
      const MgFigure *before = i < earlier->n_figures ? &earlier->figures[i] : NULL;
      MgShift shift = { i };

      if (!is_shown_card (card))
        continue;

      /* Most edits leave the cards in their order, and need no table. */
      if (before == NULL || (before->id != card->id && strcmp (before->id, card->id) != 0))
        {
          if (by_id == NULL)
            by_id = index_cards (earlier);
          before = g_hash_table_lookup (by_id, card->id);
        }
      if (before == NULL || !is_shown_card (before) || before->marks & MG_MARK_LIFTED)
        continue;

      shift.offset = (MgPoint){ before->box.x - card->box.x, before->box.y - card->box.y };
      if ((shift.offset.x != 0 || shift.offset.y != 0) &&
          (mg_box_overlaps (card->box, area) || mg_box_overlaps (before->box, area)))
        g_array_append_val (shifts, shift);
    }

  return shifts;
}
