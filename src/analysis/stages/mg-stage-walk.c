/* Both walks are one spread through a graph whose nodes each wait for some of those before them,
 * as in Dowling and Gallier's linear-time test of Horn formulae. */

#include "config.h"

#include "analysis/stages/mg-stage-walk.h"

typedef struct
{
  guint to, next;
} Arc;

typedef struct
{
  guint n_nodes;
  guint *waits_for; /* how many of the arcs into each node must fire; with none, it is a source */
  guint *first_arc;
  GArray *arcs;
} Graph;

/* At first, each node waits for any one arc. */
static Graph
graph_new (guint n_nodes)
{
  Graph self = { n_nodes, g_new (guint, n_nodes), g_new (guint, n_nodes),
                 g_array_new (FALSE, FALSE, sizeof (Arc)) };

  for (guint i = 0; i < n_nodes; i++)
    {
      self.waits_for[i] = 1;
      self.first_arc[i] = MG_NONE;
    }

  return self;
}

static void
graph_clear (Graph *self)
{
  g_free (self->waits_for);
  g_free (self->first_arc);
  g_array_unref (self->arcs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Graph, graph_clear)

static void
add_arc (Graph *self, guint from, guint to)
{
  Arc arc = { to, self->first_arc[from] };

  self->first_arc[from] = self->arcs->len;
  g_array_append_val (self->arcs, arc);
}

/* Returns, for each node, whether it fired. */
static guint8 *
spread (Graph *self)
{
  g_autofree guint *queue = g_new (guint, self->n_nodes);
  guint8 *fired = g_new0 (guint8, self->n_nodes);
  guint length = 0;

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->waits_for[i] == 0)
      queue[length++] = i;

  for (guint i = 0; i < length; i++)
    {
      fired[queue[i]] = TRUE;
      for (guint next = self->first_arc[queue[i]]; next != MG_NONE;)
        {
          Arc arc = g_array_index (self->arcs, Arc, next);

          if (self->waits_for[arc.to] > 0 && --self->waits_for[arc.to] == 0)
            queue[length++] = arc.to;
          next = arc.next;
        }
    }

  return fired;
}

/* Where each kind of node starts. The stages come first. */
typedef struct
{
  guint triggers, puzzles, needs, items, end;
} Nodes;

static void
add_triggers (Graph *graph, const MgNetwork *network, const Nodes *nodes)
{
  for (guint i = 0; i < network->n_triggers; i++)
    {
      const MgTrigger *trigger = &network->triggers[i];

      if (trigger->to.stage == MG_NONE)
        continue;

      graph->waits_for[nodes->triggers + i] = 1 + trigger->when.len;
      add_arc (graph, trigger->stage, nodes->triggers + i);
      for (guint j = 0; j < trigger->when.len; j++)
        add_arc (graph, nodes->items + trigger->when.at[j], nodes->triggers + i);
      add_arc (graph, nodes->triggers + i, trigger->to.stage);
    }
}

static void
add_chart (Graph *graph, const MgNetwork *network, const guint8 *solvable, const Nodes *nodes)
{
  const MgAdventure *adventure = network->adventure;

  for (guint i = 0; i < adventure->n_puzzles; i++)
    {
      gboolean staged = solvable[i] && network->stage_of[i] != MG_NONE;

      graph->waits_for[nodes->puzzles + i] =
        solvable[i] ? adventure->puzzles[i].n_needs + staged : 0;
      if (staged)
        add_arc (graph, network->stage_of[i], nodes->puzzles + i);
    }

  for (guint i = 0; i < adventure->n_needs; i++)
    {
      graph->waits_for[nodes->needs + i] = adventure->needs[i].links.len > 0;
      add_arc (graph, nodes->needs + i, nodes->puzzles + adventure->needs[i].puzzle);
    }

  for (guint i = 0; i < adventure->n_gives; i++)
    if (adventure->gives[i].item != MG_NONE)
      add_arc (graph, nodes->puzzles + adventure->gives[i].puzzle,
               nodes->items + adventure->gives[i].item);

  for (const MgLink *link = adventure->links; link < adventure->links + adventure->n_links; link++)
    add_arc (graph, link->item != MG_NONE ? nodes->items + link->item : nodes->puzzles + link->from,
             nodes->needs + link->need);
}

static Nodes
number_nodes (const MgNetwork *network)
{
  Nodes nodes = { .triggers = network->n_stages };

  nodes.puzzles = nodes.triggers + network->n_triggers;
  nodes.needs = nodes.puzzles + network->adventure->n_puzzles;
  nodes.items = nodes.needs + network->adventure->n_needs;
  nodes.end = nodes.items + network->adventure->n_items;

  return nodes;
}

static guint8 *
walk_forwards (const MgNetwork *network, const guint8 *solvable)
{
  Nodes nodes = number_nodes (network);
  g_auto (Graph) graph = graph_new (nodes.end);

  add_triggers (&graph, network, &nodes);
  add_chart (&graph, network, solvable, &nodes);
  if (network->start.stage != MG_NONE)
    graph.waits_for[network->start.stage] = 0;

  return spread (&graph);
}

/* An exit of a stage that is not reached gets the benefit of the doubt. */
static guint8 *
walk_backwards (const MgNetwork *network, const guint8 *fired, guint stage)
{
  g_auto (Graph) graph = graph_new (network->n_stages);
  const guint8 *taken = fired + number_nodes (network).triggers;

  for (guint i = 0; i < network->n_triggers; i++)
    {
      const MgTrigger *trigger = &network->triggers[i];

      if (trigger->to.stage != MG_NONE && (taken[i] || !fired[trigger->stage]))
        add_arc (&graph, trigger->to.stage, trigger->stage);
    }
  graph.waits_for[stage] = 0;

  return spread (&graph);
}

MgStageWalk *
mg_stage_walk_new (const MgNetwork *network, const guint8 *solvable, guint goal, guint hub)
{
  MgStageWalk *self;

  g_return_val_if_fail (hub < network->n_stages, NULL);

  self = g_new (MgStageWalk, 1);
  self->reached = walk_forwards (network, solvable);
  self->leads_on =
    walk_backwards (network, self->reached, goal != MG_NONE && self->reached[goal] ? goal : hub);

  return self;
}

void
mg_stage_walk_free (MgStageWalk *self)
{
  g_free (self->reached);
  g_free (self->leads_on);
  g_free (self);
}
