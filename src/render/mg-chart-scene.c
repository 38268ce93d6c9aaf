#include "config.h"

#include "render/mg-chart-scene.h"

#include "layout/mg-geometry.h"
#include "model/mg-metrics.h"
#include "render/mg-captions.h"

#define BAND_PADDING 36
#define BAND_HEADING 52
#define LONG_EDGE 260     /* from which an edge gets a colour of its own */
#define FOLDED_LENGTH 200 /* what is left of a collapsed act, along the flow */

typedef struct
{
  MgBox box; /* round its cards: in the outline at first, then in the scene */
  guint n_puzzles;
  gboolean collapsed;
  guint figure; /* its band or, if it is collapsed, its card */
} Act;

/* A stretch along the flow that holds nothing but a collapsed act. */
typedef struct
{
  int start, end;
} Fold;

/* The owner of a chart's scene. */
typedef struct
{
  MgAdventure *adventure;
  Act *acts;
  GArray *folds; /* in order */
  guint first_edge;
} Chart;

typedef struct
{
  const MgAdventure *adventure;
  Chart *chart;
  MgScene *scene;
  MgCaptions *captions;
  MgChartFlags flags;
} Draft;

static const struct
{
  MgShape shape;
  MgIcon icon;
} puzzle_looks[] = {
  [MG_PUZZLE_PLAIN] = { MG_SHAPE_PLAIN, MG_ICON_NONE },
  [MG_PUZZLE_CUTSCENE] = { MG_SHAPE_FILM, MG_ICON_FILM },
  [MG_PUZZLE_MILESTONE] = { MG_SHAPE_CHAMFERED, MG_ICON_DIAMOND },
  [MG_PUZZLE_ENDING] = { MG_SHAPE_ROUND, MG_ICON_STOP },
};

static const MgIcon item_icons[] = {
  [MG_ITEM_THING] = MG_ICON_KEY,
  [MG_ITEM_FLAG] = MG_ICON_FLAG,
  [MG_ITEM_KNOWLEDGE] = MG_ICON_BULB,
  [MG_ITEM_ABILITY] = MG_ICON_BOLT,
};

static void
free_chart (gpointer data)
{
  Chart *self = data;

  mg_adventure_unref (self->adventure);
  g_array_unref (self->folds);
  g_free (self->acts);
  g_free (self);
}

/* Turns a box so that the flow runs down it, and back. */
static MgBox
upright (const Chart *self, MgBox box)
{
  return self->adventure->flow == MG_FLOW_DOWN ? box : mg_box_transpose (box);
}

static gboolean
is_collapsed (const Chart *self, guint puzzle)
{
  guint act = self->adventure->puzzles[puzzle].act;

  return act != MG_NONE && self->acts[act].collapsed;
}

static void
measure_acts (Chart *self, MgChartFlags flags)
{
  const MgAdventure *adventure = self->adventure;

  for (const MgPuzzle *p = adventure->puzzles; p < adventure->puzzles + adventure->n_puzzles; p++)
    if (p->act != MG_NONE && p->position != MG_STATE_OPEN)
      {
        Act *act = &self->acts[p->act];

        act->box = act->n_puzzles++ > 0 ? mg_box_union (act->box, p->box) : p->box;
      }

  for (guint i = 0; i < adventure->n_acts; i++)
    {
      self->acts[i].figure = MG_NONE;
      self->acts[i].collapsed = flags & MG_CHART_EDITABLE && self->acts[i].n_puzzles > 0 &&
                                mg_record_get_boolean (adventure->acts[i].record, "collapsed");
    }
}

static gboolean
has_stretch_to_itself (const Chart *self, guint act, Fold stretch)
{
  const MgAdventure *adventure = self->adventure;

  for (const MgPuzzle *p = adventure->puzzles; p < adventure->puzzles + adventure->n_puzzles; p++)
    {
      MgBox box = upright (self, p->box);

      if (p->act != act && p->position != MG_STATE_OPEN && box.y < stretch.end &&
          mg_box_bottom (box) > stretch.start)
        return FALSE;
    }

  return TRUE;
}

static int
compare_folds (gconstpointer a, gconstpointer b)
{
  return ((const Fold *) a)->start - ((const Fold *) b)->start;
}

static void
find_folds (Chart *self)
{
  for (guint i = 0; i < self->adventure->n_acts; i++)
    {
      MgBox box = upright (self, self->acts[i].box);
      Fold fold = { box.y, mg_box_bottom (box) };

      if (self->acts[i].collapsed && box.height > FOLDED_LENGTH &&
          has_stretch_to_itself (self, i, fold))
        g_array_append_val (self->folds, fold);
    }

  g_array_sort (self->folds, compare_folds);
}

static MgPoint
fold_point (const Chart *self, MgPoint point)
{
  int *along = self->adventure->flow == MG_FLOW_DOWN ? &point.y : &point.x;
  int original = *along;

  for (guint i = 0; i < self->folds->len; i++)
    {
      Fold fold = g_array_index (self->folds, Fold, i);
      gint64 length = fold.end - fold.start;

      *along -=
        (int) (CLAMP (original - fold.start, 0, length) * (length - FOLDED_LENGTH) / length);
    }

  return point;
}

static MgBox
fold_box (const Chart *self, MgBox box)
{
  MgPoint corner = fold_point (self, (MgPoint){ box.x, box.y });

  return (MgBox){ corner.x, corner.y, box.width, box.height };
}

static MgMarks
mark_loose_ends (const MgAdventure *adventure, const MgPuzzle *puzzle)
{
  MgMarks marks = 0;

  for (guint i = 0; i < puzzle->n_needs; i++)
    if (adventure->needs[puzzle->first_need + i].links.len == 0)
      marks |= MG_MARK_LOOSE_IN;
  for (guint i = 0; i < puzzle->n_gives; i++)
    if (adventure->gives[puzzle->first_give + i].links.len == 0)
      marks |= MG_MARK_LOOSE_OUT;

  return marks;
}

static void
add_puzzle (Draft *draft, guint index)
{
  const MgPuzzle *puzzle = &draft->adventure->puzzles[index];
  MgFigure card = {
    .list = "puzzles",
    .id = puzzle->id,
    .title = mg_captions_name_puzzle (draft->captions, index),
    .detail =
      mg_scene_keep_text (draft->scene, mg_captions_describe_puzzle (draft->captions, index)),
    .box = fold_box (draft->chart, puzzle->box),
    .color = mg_color_parse (puzzle->color),
    .marks = mark_loose_ends (draft->adventure, puzzle),
    .state = puzzle->state,
    .shape = puzzle_looks[puzzle->kind].shape,
    .icon = puzzle_looks[puzzle->kind].icon,
  };

  if (index == draft->adventure->goal && puzzle->links_in.len > 0)
    {
      card.marks |= MG_MARK_GOAL;
      card.icon = MG_ICON_STAR;
    }
  if (puzzle->optional)
    card.marks |= MG_MARK_OPTIONAL;
  if (puzzle->position == MG_STATE_PINNED && draft->flags & MG_CHART_EDITABLE)
    card.marks |= MG_MARK_ANCHORED;
  if (puzzle->position == MG_STATE_OPEN || is_collapsed (draft->chart, index))
    card.marks |= MG_MARK_HIDDEN;

  mg_scene_add_card (draft->scene, &card);
}

static MgBox
span_cards (const MgScene *scene)
{
  MgBox span = { 0 };

  for (guint i = 0; i < scene->n_figures; i++)
    if (!(scene->figures[i].marks & MG_MARK_HIDDEN))
      span = span.width > 0 ? mg_box_union (span, scene->figures[i].box) : scene->figures[i].box;

  return span;
}

static MgBox
pad_band (MgBox box)
{
  box = mg_box_grow (box, BAND_PADDING);
  box.y -= BAND_HEADING - BAND_PADDING;
  box.height += BAND_HEADING - BAND_PADDING;

  return box;
}

/* Acts that follow each other along the flow are bands right across the chart. Where the designer
 * has put them side by side, each is a frame round its own cards. */
static gboolean
acts_follow_each_other (const Chart *self)
{
  int end = G_MININT;

  for (const Act *act = self->acts; act < self->acts + self->adventure->n_acts; act++)
    if (act->n_puzzles > 0)
      {
        MgBox box = upright (self, act->box);

        if (box.y < end)
          return FALSE;
        end = mg_box_bottom (box);
      }

  return TRUE;
}

static MgBox
place_act (const Chart *self, const Act *act, const MgBox *span, const char *title)
{
  MgBox box = fold_box (self, act->box), across, size;
  MgPoint centre = fold_point (self, mg_box_centre (act->box));

  if (act->collapsed)
    {
      size = mg_measure_card (title);
      return mg_box_around (centre, size.width, size.height);
    }

  if (span != NULL)
    {
      across = upright (self, *span);
      box = upright (self, box);
      box = upright (self, (MgBox){ across.x, box.y, across.width, box.height });
    }

  return pad_band (box);
}

static void
add_acts (Draft *draft)
{
  Chart *chart = draft->chart;
  MgBox span = span_cards (draft->scene);
  gboolean banded = acts_follow_each_other (chart);

  for (guint i = 0; i < draft->adventure->n_acts; i++)
    {
      const MgAct *act = &draft->adventure->acts[i];
      Act *shown = &chart->acts[i];
      MgFigure figure = { "acts", act->id, act->title != NULL ? act->title : act->id };

      if (shown->n_puzzles == 0)
        continue;

      figure.detail = mg_scene_keep_text (
        draft->scene, mg_captions_describe_act (draft->captions, i, shown->n_puzzles));
      figure.box = place_act (chart, shown, banded ? &span : NULL, figure.title);
      figure.color = mg_color_parse (act->color);
      if (figure.color == MG_NO_COLOR)
        figure.color = mg_color_for_act (i);
      figure.state = MG_STATE_PINNED;
      figure.shape = MG_SHAPE_STACK;
      figure.icon = MG_ICON_LAYERS;

      shown->figure = shown->collapsed ? mg_scene_add_card (draft->scene, &figure)
                                       : mg_scene_add_band (draft->scene, &figure);
    }
}

static guint
find_card (const Chart *self, guint puzzle)
{
  return is_collapsed (self, puzzle) ? self->acts[self->adventure->puzzles[puzzle].act].figure
                                     : puzzle;
}

static const MgPoint *
fold_route (Draft *draft, const MgLink *link)
{
  MgPoint *route;

  if (draft->chart->folds->len == 0 || link->n_route == 0)
    return link->route;

  route = mg_scene_keep_route (draft->scene, link->route, link->n_route);
  for (guint i = 0; i < link->n_route; i++)
    route[i] = fold_point (draft->chart, route[i]);

  return route;
}

static gboolean
is_rerouted (const Chart *self, const MgLink *link)
{
  return is_collapsed (self, link->from) || is_collapsed (self, link->to);
}

/* Long edges run side by side, and a hue for each give lets the eye follow one. */
static MgColor
color_link (const Chart *self, const MgLink *link)
{
  const MgPuzzle *from = &self->adventure->puzzles[link->from];
  MgBox start = upright (self, from->box),
        end = upright (self, self->adventure->puzzles[link->to].box);

  if (ABS (end.y - mg_box_bottom (start)) < LONG_EDGE)
    return MG_NO_COLOR;

  return mg_color_for_thread (g_str_hash (from->id) + link->give - from->first_give);
}

static void
add_link (Draft *draft, guint index)
{
  const MgAdventure *adventure = draft->adventure;
  const MgLink *link = &adventure->links[index];
  const MgFigure *cards = draft->scene->figures;
  MgFigure edge = {
    .list = "links",
    .id = link->id,
    .from = find_card (draft->chart, link->from),
    .to = find_card (draft->chart, link->to),
    .route = fold_route (draft, link),
    .n_route = link->n_route,
    .color = color_link (draft->chart, link),
    .state = mg_record_is_generated (link->record) ? MG_STATE_GENERATED : MG_STATE_PINNED,
  };

  edge.marks =
    (cards[edge.from].marks | cards[edge.to].marks) & (MG_MARK_HIDDEN | MG_MARK_OPTIONAL);
  if (is_rerouted (draft->chart, link))
    {
      edge.marks |= edge.from == edge.to ? MG_MARK_HIDDEN : 0;
    }
  else
    {
      edge.detail =
        mg_scene_keep_text (draft->scene, mg_captions_tag_link (draft->captions, index));
      if (adventure->needs[link->need].keep &&
          (link->item == MG_NONE || adventure->items[link->item].kind == MG_ITEM_THING))
        edge.marks |= MG_MARK_KEPT;
    }

  mg_scene_add_edge (draft->scene, &edge);
}

/* A stored label holds only as long as the route that it was placed on. */
static const MgBox *
find_label (const Chart *self, const MgLink *link)
{
  const MgPuzzle *puzzles = self->adventure->puzzles;

  return mg_curve_joins (link->route, link->n_route, puzzles[link->from].box, puzzles[link->to].box)
           ? link->label
           : NULL;
}

static void
add_chips (Draft *draft, const MgGive *give)
{
  const MgAdventure *adventure = draft->adventure;
  MgScene *scene = draft->scene;
  guint first_chip = scene->n_figures;
  MgFigure chip = {
    .title = mg_chip_get_name (adventure, give->links.at[0]),
    .state = give->item != MG_NONE ? give->state : MG_STATE_OPEN,
    .icon =
      give->item != MG_NONE ? item_icons[adventure->items[give->item].kind] : MG_ICON_QUESTION,
  };

  chip.box = mg_measure_chip (chip.title);
  for (guint i = 0; i < give->links.len; i++)
    {
      const MgLink *link = &adventure->links[give->links.at[i]];
      guint edge = draft->chart->first_edge + give->links.at[i];
      const MgBox *label = find_label (draft->chart, link);
      MgBox place = label != NULL ? fold_box (draft->chart, *label) : (MgBox){ 0 };
      MgBox box = mg_box_around (mg_box_centre (place), chip.box.width, chip.box.height);

      if (scene->figures[edge].marks & MG_MARK_HIDDEN || is_rerouted (draft->chart, link))
        continue;

      for (guint other = first_chip; label != NULL && other < scene->n_figures; other++)
        if (mg_box_equal (scene->figures[other].box, box))
          scene->figures[edge].chip = other;
      if (scene->figures[edge].chip == MG_NONE)
        mg_scene_add_chip (scene, edge, &chip, label != NULL ? &place : NULL);
    }
}

MgScene *
mg_chart_scene_new (const MgAdventure *adventure, MgChartFlags flags)
{
  g_autoptr (MgCaptions) captions = NULL;
  Draft draft = { adventure, .flags = flags };

  g_return_val_if_fail (adventure != NULL, NULL);

  draft.captions = captions = mg_captions_new (adventure);
  draft.chart = g_new0 (Chart, 1);
  draft.chart->adventure = mg_adventure_ref (adventure);
  draft.chart->acts = g_new0 (Act, adventure->n_acts);
  draft.chart->folds = g_array_new (FALSE, FALSE, sizeof (Fold));
  draft.scene = mg_scene_new (adventure->flow,
                              adventure->n_puzzles + adventure->n_acts + 2 * adventure->n_links,
                              draft.chart, free_chart);
  measure_acts (draft.chart, flags);
  find_folds (draft.chart);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    add_puzzle (&draft, i);
  add_acts (&draft);

  draft.chart->first_edge = draft.scene->n_figures;
  for (guint i = 0; i < adventure->n_links; i++)
    add_link (&draft, i);
  for (guint i = 0; i < adventure->n_gives; i++)
    if (adventure->gives[i].links.len > 0)
      add_chips (&draft, &adventure->gives[i]);

  mg_scene_seal (draft.scene);

  return draft.scene;
}

const MgAdventure *
mg_chart_scene_get_adventure (const MgScene *scene)
{
  return ((const Chart *) mg_scene_get_owner (scene))->adventure;
}

guint
mg_chart_scene_get_edge (const MgScene *scene, guint link)
{
  return ((const Chart *) mg_scene_get_owner (scene))->first_edge + link;
}

guint
mg_chart_scene_find (const MgScene *scene, const char *path)
{
  const Chart *self = mg_scene_get_owner (scene);
  g_autofree char *puzzle = mg_path_dup_puzzle (path);
  const char *link = mg_path_get_id (path, "links");
  const char *act = mg_path_get_id (path, "acts");
  guint index;

  if (puzzle != NULL && (index = mg_adventure_find_puzzle (self->adventure, puzzle)) != MG_NONE)
    return find_card (self, index);
  if (link != NULL &&
      (index = mg_record_index (self->adventure->outline, "links", link)) != MG_NONE)
    return self->first_edge + index;
  if (act != NULL && (index = mg_record_index (self->adventure->outline, "acts", act)) != MG_NONE)
    return self->acts[index].figure;

  return MG_NONE;
}

guint
mg_chart_scene_find_act (const MgScene *scene, MgPoint point)
{
  const Chart *self = mg_scene_get_owner (scene);

  for (guint i = 0; i < self->adventure->n_acts; i++)
    if (self->acts[i].figure != MG_NONE && !self->acts[i].collapsed &&
        mg_box_overlaps (scene->figures[self->acts[i].figure].box, mg_box_around (point, 1, 1)))
      return i;

  return MG_NONE;
}

MgPoint
mg_chart_scene_unfold (const MgScene *scene, MgPoint point)
{
  const Chart *self = mg_scene_get_owner (scene);
  int *along = scene->flow == MG_FLOW_DOWN ? &point.y : &point.x;

  for (guint i = 0; i < self->folds->len; i++)
    {
      Fold fold = g_array_index (self->folds, Fold, i);

      if (*along >= fold.start)
        *along += fold.end - fold.start - FOLDED_LENGTH;
    }

  return point;
}
