#include "config.h"

#include "pipeline/mg-arrange.h"

#include "layout/mg-geometry.h"
#include "layout/mg-layout.h"
#include "model/mg-adventure.h"
#include "model/mg-metrics.h"

static MgLayoutNode
describe_puzzle (const MgPuzzle *puzzle)
{
  static const MgLayoutState states[] = {
    [MG_STATE_OPEN] = MG_LAYOUT_UNPLACED,
    [MG_STATE_GENERATED] = MG_LAYOUT_PLACED,
    [MG_STATE_PINNED] = MG_LAYOUT_PINNED,
  };

  return (MgLayoutNode){ puzzle->box, states[puzzle->position], puzzle->act };
}

static MgLayoutEdge
describe_link (const MgAdventure *adventure, const MgLink *link)
{
  MgBox chip = mg_measure_chip (link->item != MG_NONE ? adventure->items[link->item].name : NULL);
  MgLayoutEdge edge = { link->from, link->to, link->give, chip.width, chip.height };

  mg_layout_edge_set_route (&edge, link->route, link->n_route);
  if (link->label != NULL)
    edge.label = *link->label;

  return edge;
}

static MgLayout *
describe (const MgAdventure *adventure)
{
  MgLayout *layout = mg_layout_new (adventure->n_puzzles, adventure->n_links, adventure->flow);

  for (guint i = 0; i < adventure->n_puzzles; i++)
    layout->nodes[i] = describe_puzzle (&adventure->puzzles[i]);
  for (guint i = 0; i < adventure->n_links; i++)
    layout->edges[i] = describe_link (adventure, &adventure->links[i]);

  return layout;
}

static gboolean *
flag_puzzles (const MgAdventure *adventure, const char *const *ids)
{
  gboolean *flags = g_new0 (gboolean, adventure->n_puzzles + 1);

  for (; *ids != NULL; ids++)
    {
      guint puzzle = mg_adventure_find_puzzle (adventure, *ids);

      if (puzzle != MG_NONE)
        flags[puzzle] = TRUE;
    }

  return flags;
}

/* The builder is made on the first change, so that no change yields the same outline. */
static void
store (const MgOutline *outline,
       MgBuilder **builder,
       const char *list,
       guint index,
       const char *member,
       GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (mg_record_get_state (mg_record_nth (outline, list, index), member) == MG_STATE_PINNED)
    return;

  if (*builder == NULL)
    *builder = mg_outline_edit (outline);
  mg_record_set (mg_record_edit_nth (*builder, list, index), member, MG_LAYER_AUTO, owned);
}

static MgOutline *
store_changes (const MgAdventure *adventure, const MgLayout *layout)
{
  const MgOutline *outline = adventure->outline;
  g_autoptr (MgBuilder) builder = NULL;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      MgBox box = layout->nodes[i].box;

      if (adventure->puzzles[i].position == MG_STATE_OPEN ||
          !mg_box_equal (box, adventure->puzzles[i].box))
        store (outline, &builder, "puzzles", i, "position",
               mg_value_new_point ((MgPoint){ box.x, box.y }));
    }

  for (guint i = 0; i < adventure->n_links; i++)
    {
      const MgLink *link = &adventure->links[i];
      const MgLayoutEdge *edge = &layout->edges[i];

      if (link->n_route != edge->n_points ||
          memcmp (link->route, edge->route, edge->n_points * sizeof *edge->route) != 0)
        store (outline, &builder, "links", i, "route",
               mg_value_new_points (edge->route, edge->n_points));
      if (link->label == NULL || !mg_box_equal (*link->label, edge->label))
        store (outline, &builder, "links", i, "label", mg_value_new_box (edge->label));
    }

  return builder != NULL ? mg_builder_seal (builder) : mg_record_ref (outline);
}

MgOutline *
mg_arrange (MgOutline *outline,
            MgArrangeMode mode,
            const char *const *puzzle_ids,
            GCancellable *cancellable,
            GError **error)
{
  g_autoptr (MgAdventure) adventure = NULL;
  g_autoptr (MgLayout) layout = NULL;
  g_autofree gboolean *selected = NULL;
  gboolean done;

  g_return_val_if_fail (outline != NULL, NULL);

  adventure = mg_adventure_new (outline);
  layout = describe (adventure);
  if (puzzle_ids != NULL)
    selected = flag_puzzles (adventure, puzzle_ids);

  if (mode == MG_ARRANGE_FRESH)
    done = mg_layout_arrange (layout, selected, cancellable, error);
  else
    done = mg_layout_mend (layout, cancellable, error);

  return done ? store_changes (adventure, layout) : NULL;
}
