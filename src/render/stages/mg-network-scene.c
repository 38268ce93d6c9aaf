#include "config.h"

#include "render/stages/mg-network-scene.h"

#include <glib/gi18n.h>

#include "layout/mg-layout.h"
#include "model/mg-metrics.h"

#define BARE_EDGE_ROOM 24

/* The owner of the scene. */
typedef struct
{
  MgNetwork *network;
  GArray *ways;       /* the triggers (guint) that have edges, in their order */
  guint *way_of;      /* for each trigger, the edge that shows it, or MG_NONE */
  GHashTable *joined; /* each pair of stages that a teleport leads between, in that order */
} Diagram;

/* Exits of one stage that wait for the same item fan out from one chip. To the layout that chip is
 * a node, after the stages, and its stem is an edge, after the ways. */
typedef struct
{
  guint *fork_of; /* for each way, or MG_NONE */
  GArray *firsts; /* for each fork, its first way (guint) */
} Forks;

static void
free_diagram (gpointer data)
{
  Diagram *self = data;

  mg_network_unref (self->network);
  g_array_unref (self->ways);
  g_free (self->way_of);
  g_hash_table_unref (self->joined);
  g_free (self);
}

/* For each stage, how many teleports it lies from the start; MG_NONE if none leads there. */
static guint *
measure_depths (const MgNetwork *network)
{
  g_autofree guint *queue = g_new (guint, network->n_stages);
  guint *depths = g_new (guint, network->n_stages);
  guint length = 0;

  for (guint i = 0; i < network->n_stages; i++)
    depths[i] = i == network->start.stage ? 0 : MG_NONE;
  if (network->start.stage != MG_NONE)
    queue[length++] = network->start.stage;

  for (guint i = 0; i < length; i++)
    for (guint j = 0; j < network->stages[queue[i]].n_triggers; j++)
      {
        guint next = network->triggers[network->stages[queue[i]].first_trigger + j].to.stage;

        if (next != MG_NONE && depths[next] == MG_NONE)
          {
            depths[next] = depths[queue[i]] + 1;
            queue[length++] = next;
          }
      }

  return depths;
}

static gint64
pair (const MgNetwork *network, guint from, guint to)
{
  return (gint64) from * network->n_stages + to;
}

static void
add_way (Diagram *self, guint trigger)
{
  self->way_of[trigger] = self->ways->len;
  g_array_append_val (self->ways, trigger);
}

static void
choose_ways (Diagram *self)
{
  const MgNetwork *network = self->network;
  g_autofree guint *depths = measure_depths (network);
  g_autofree const MgTrigger **way_in = g_new0 (const MgTrigger *, network->n_stages);

  for (guint i = 0; i < network->n_triggers; i++)
    {
      const MgTrigger *way = &network->triggers[i];
      gint64 ends = pair (network, way->stage, way->to.stage);

      self->way_of[i] = MG_NONE;
      if (way->to.stage != MG_NONE)
        g_hash_table_add (self->joined, g_memdup2 (&ends, sizeof ends));
      if (way->to.stage == MG_NONE || depths[way->stage] >= depths[way->to.stage])
        continue;

      add_way (self, i);
      if (way_in[way->to.stage] == NULL || mg_record_is_generated (way->record))
        way_in[way->to.stage] = way;
    }

  for (guint i = 0; i < network->n_triggers; i++)
    {
      const MgTrigger *way = &network->triggers[i];
      const MgTrigger *there = way_in[way->stage];

      if (way->to.stage == MG_NONE || way->to.stage == way->stage || self->way_of[i] != MG_NONE)
        continue;

      if (there == NULL || there->stage != way->to.stage || !mg_record_is_generated (way->record))
        add_way (self, i);
      else
        self->way_of[i] = self->way_of[there - network->triggers];
    }
}

static const MgTrigger *
nth_way (const Diagram *self, guint index)
{
  return &self->network->triggers[g_array_index (self->ways, guint, index)];
}

/* NULL if the trigger waits for nothing. */
static char *
name_condition (const MgNetwork *network, const MgTrigger *trigger)
{
  const char *first =
    trigger->when.len > 0 ? network->adventure->items[trigger->when.at[0]].name : NULL;

  return trigger->when.len > 1 ? g_strdup_printf ("%s +%u", first, trigger->when.len - 1)
                               : g_strdup (first);
}

static Forks
find_forks (const Diagram *self)
{
  g_autofree guint *first_with = g_new (guint, self->network->adventure->n_items);
  Forks forks = { g_new (guint, self->ways->len), g_array_new (FALSE, FALSE, sizeof (guint)) };

  for (guint i = 0; i < self->network->adventure->n_items; i++)
    first_with[i] = MG_NONE;

  for (guint i = 0; i < self->ways->len; i++)
    {
      const MgTrigger *way = nth_way (self, i);
      guint *first = way->when.len == 1 ? &first_with[way->when.at[0]] : NULL;

      forks.fork_of[i] = MG_NONE;
      if (first == NULL || !mg_record_is_generated (way->record))
        continue;

      if (*first == MG_NONE || nth_way (self, *first)->stage != way->stage)
        {
          *first = i;
          continue;
        }

      if (forks.fork_of[*first] == MG_NONE)
        {
          forks.fork_of[*first] = forks.firsts->len;
          g_array_append_val (forks.firsts, *first);
        }
      forks.fork_of[i] = forks.fork_of[*first];
    }

  return forks;
}

static void
clear_forks (Forks *forks)
{
  g_free (forks->fork_of);
  g_clear_pointer (&forks->firsts, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Forks, clear_forks)

/* The act in which the player first has something to do there, or MG_NONE. */
static guint
find_act (const MgAdventure *adventure, const MgStage *stage)
{
  guint act = MG_NONE;

  for (guint i = 0; i < stage->puzzles.len; i++)
    act = MIN (act, adventure->puzzles[stage->puzzles.at[i]].act);

  return act;
}

static MgLayout *
describe (const Diagram *self, const Forks *forks)
{
  const MgNetwork *network = self->network;
  guint n_forks = forks->firsts->len;
  MgLayout *layout =
    mg_layout_new (network->n_stages + n_forks, self->ways->len + n_forks, MG_FLOW_RIGHT);

  for (guint i = 0; i < network->n_stages; i++)
    layout->nodes[i] =
      (MgLayoutNode){ mg_measure_card (network->stages[i].name), MG_LAYOUT_UNPLACED, MG_NONE };

  for (guint i = 0; i < self->ways->len; i++)
    {
      const MgTrigger *way = nth_way (self, i);
      g_autofree char *condition = name_condition (network, way);
      MgBox chip = condition != NULL ? mg_measure_chip (condition) : (MgBox){ 0 };
      guint fork = forks->fork_of[i];

      if (fork == MG_NONE)
        {
          layout->edges[i] =
            (MgLayoutEdge){ way->stage, way->to.stage, MG_NONE, chip.width, chip.height };
          continue;
        }

      layout->nodes[network->n_stages + fork] = (MgLayoutNode){ chip, MG_LAYOUT_UNPLACED, MG_NONE };
      layout->edges[self->ways->len + fork] =
        (MgLayoutEdge){ way->stage, network->n_stages + fork, MG_NONE };
      layout->edges[i] = (MgLayoutEdge){ network->n_stages + fork, way->to.stage, MG_NONE };
    }

  /* Without the room that a chip takes, a map's many exits would have none to fan out in. */
  for (guint i = 0; i < layout->n_edges; i++)
    if (layout->edges[i].label_width == 0)
      {
        layout->edges[i].label_width = BARE_EDGE_ROOM;
        layout->edges[i].label_height = 1;
      }

  return layout;
}

/* Pins are set only afterwards, so that dragging one card leaves the others where they were. */
static gboolean
lay_out (const MgNetwork *network, MgLayout *layout, GCancellable *cancellable, GError **error)
{
  if (!mg_layout_arrange (layout, NULL, cancellable, error))
    return FALSE;

  for (guint i = 0; i < network->n_stages; i++)
    {
      const MgPoint *position = mg_record_get_point (network->stages[i].record, "position");

      if (position == NULL)
        continue;

      layout->nodes[i].box.x = position->x;
      layout->nodes[i].box.y = position->y;
      layout->nodes[i].state = MG_LAYOUT_PINNED;
    }

  return mg_layout_mend (layout, cancellable, error);
}

static MgState
get_state (const MgRecord *record)
{
  return mg_record_is_generated (record) ? MG_STATE_GENERATED : MG_STATE_PINNED;
}

static char *
describe_stage (const MgNetwork *network, const MgStage *stage)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_puzzles = stage->puzzles.len;

  if (stage - network->stages == network->start.stage)
    g_string_append_printf (text, "%s · ", _ ("Start"));
  g_string_append (text,
                   _ (mg_record_type_find (&mg_stage_type, "kind")->choices[stage->kind].label));

  if (n_puzzles > 0 && stage->kind != MG_STAGE_CUTSCENE)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%u puzzle", "%u puzzles", n_puzzles), n_puzzles);
    }

  return g_strdup (text->str);
}

static MgColor
color_stage (const MgAdventure *adventure, const MgStage *stage)
{
  guint act = find_act (adventure, stage);
  MgColor own;

  if (act == MG_NONE)
    return MG_NO_COLOR;

  own = mg_color_parse (adventure->acts[act].color);

  return own != MG_NO_COLOR ? own : mg_color_for_act (act);
}

static void
add_stage (MgScene *scene, const MgNetwork *network, guint index, const MgLayoutNode *node)
{
  static const struct
  {
    MgShape shape;
    MgIcon icon;
  } looks[] = {
    [MG_STAGE_PLACE] = { MG_SHAPE_PLAIN, MG_ICON_HOUSE },
    [MG_STAGE_MAP] = { MG_SHAPE_CHAMFERED, MG_ICON_MAP },
    [MG_STAGE_CUTSCENE] = { MG_SHAPE_FILM, MG_ICON_FILM },
  };
  const MgStage *stage = &network->stages[index];
  g_autofree char *detail = describe_stage (network, stage);
  MgFigure card = {
    .list = MG_LIST_STAGES,
    .id = stage->id,
    .title = stage->name,
    .detail = mg_scene_keep_text (scene, detail),
    .box = node->box,
    .color = color_stage (network->adventure, stage),
    .marks = node->state == MG_LAYOUT_PINNED ? MG_MARK_ANCHORED : 0,
    .state = get_state (stage->record),
    .shape = looks[stage->kind].shape,
    .icon = looks[stage->kind].icon,
  };

  if (stage->kind == MG_STAGE_PLACE && stage->leave == MG_LEAVE_WHEN_COMPLETE)
    card.icon = MG_ICON_LOCK;
  if (network->adventure->goal != MG_NONE && network->stage_of[network->adventure->goal] == index)
    {
      card.marks |= MG_MARK_GOAL;
      card.icon = MG_ICON_STAR;
    }

  mg_scene_add_card (scene, &card);
}

static void
add_edge (MgScene *scene, const Diagram *self, guint index, const MgLayout *layout, guint fork)
{
  const MgTrigger *way = nth_way (self, index);
  const MgLayoutEdge *stem = fork != MG_NONE ? &layout->edges[self->ways->len + fork] : NULL;
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MgPoint));
  g_autofree char *list =
    mg_path_new (MG_LIST_STAGES, self->network->stages[way->stage].id, "triggers", NULL);
  gint64 way_back = pair (self->network, way->to.stage, way->stage);
  MgFigure edge = {
    .list = mg_scene_keep_text (scene, list),
    .id = way->id,
    .detail = g_hash_table_contains (self->joined, &way_back) ? NULL : _ ("one-way"),
    .from = way->stage,
    .to = way->to.stage,
    .state = get_state (way->record),
  };

  if (stem != NULL)
    g_array_append_vals (route, stem->route, stem->n_points);
  g_array_append_vals (route, layout->edges[index].route, layout->edges[index].n_points);
  edge.route = mg_scene_keep_route (scene, &g_array_index (route, MgPoint, 0), route->len);
  edge.n_route = route->len;

  mg_scene_add_edge (scene, &edge);
}

static void
add_condition (MgScene *scene,
               const Diagram *self,
               guint index,
               const MgLayout *layout,
               const Forks *forks)
{
  const MgTrigger *way = nth_way (self, index);
  guint n_stages = self->network->n_stages;
  guint fork = forks->fork_of[index];
  guint first = fork != MG_NONE ? g_array_index (forks->firsts, guint, fork) : index;
  g_autofree char *condition = first == index ? name_condition (self->network, way) : NULL;
  MgFigure chip = { .state = mg_record_get_state (way->record, "when"), .icon = MG_ICON_KEY };

  if (condition == NULL)
    {
      scene->figures[n_stages + index].chip = scene->figures[n_stages + first].chip;
      return;
    }

  chip.title = mg_scene_keep_text (scene, condition);
  chip.box = mg_measure_chip (condition);
  mg_scene_add_chip (scene, n_stages + index, &chip,
                     fork != MG_NONE ? &layout->nodes[n_stages + fork].box
                                     : &layout->edges[index].label);
}

MgScene *
mg_network_scene_new (const MgNetwork *network, GCancellable *cancellable, GError **error)
{
  g_autoptr (MgScene) scene = NULL;
  g_autoptr (MgLayout) layout = NULL;
  g_auto (Forks) forks = { NULL };
  Diagram *self;

  g_return_val_if_fail (network != NULL, NULL);

  self = g_new (Diagram, 1);
  self->network = mg_network_ref (network);
  self->ways = g_array_new (FALSE, FALSE, sizeof (guint));
  self->way_of = g_new (guint, network->n_triggers);
  self->joined = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  scene = mg_scene_new (MG_FLOW_RIGHT, network->n_stages + network->n_triggers, self, free_diagram);

  choose_ways (self);
  forks = find_forks (self);
  layout = describe (self, &forks);
  if (!lay_out (network, layout, cancellable, error))
    return NULL;

  for (guint i = 0; i < network->n_stages; i++)
    add_stage (scene, network, i, &layout->nodes[i]);
  for (guint i = 0; i < self->ways->len; i++)
    add_edge (scene, self, i, layout, forks.fork_of[i]);
  for (guint i = 0; i < self->ways->len; i++)
    add_condition (scene, self, i, layout, &forks);
  mg_scene_seal (scene);

  return g_steal_pointer (&scene);
}

guint
mg_network_scene_find (const MgScene *scene, const char *path)
{
  const Diagram *self = mg_scene_get_owner (scene);
  const MgNetwork *network = self != NULL ? self->network : NULL;
  g_auto (GStrv) steps = NULL;
  guint stage, trigger, way;

  if (network == NULL || !g_str_has_prefix (path, MG_LIST_STAGES "/"))
    return MG_NONE;

  steps = g_strsplit (path + strlen (MG_LIST_STAGES "/"), "/", 3);
  stage = mg_network_find_stage (network, steps[0]);
  if (stage == MG_NONE || g_strv_length (steps) < 3 || !g_str_equal (steps[1], "triggers"))
    return stage;

  trigger = mg_record_index (network->stages[stage].record, "triggers", steps[2]);
  way = trigger != MG_NONE ? self->way_of[network->stages[stage].first_trigger + trigger] : MG_NONE;

  return way != MG_NONE ? network->n_stages + way : stage;
}
