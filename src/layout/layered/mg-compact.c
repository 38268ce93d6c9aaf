/* Read from the top, a drawing is a series of events on a row of strands: a vertex takes some and
 * starts others, and a crossing swaps two. Any timing of the events that respects what they depend
 * on draws the same picture. So the layers can be chosen after the order, as in Chimani, Gutwenger,
 * Mutzel and Wong's "Upward planarization layout".
 *
 * A vertex's time is its layer, and a crossing's is the layer above it. */

#include "config.h"

#include "layout/layered/mg-compact.h"

#include "layout/layered/mg-ranking.h"
#include "layout/layered/mg-sweeps.h"

/* A vertex, or the stretch of an arc from one event to the next. Of any two that can be in one
 * layer, the left one comes first in their list. */
typedef struct
{
  guint right;
  guint start;   /* event */
  guint earlier; /* piece of the same arc */
  int rank;      /* in the list */
} Piece;

/* The room between two strands. */
typedef struct
{
  guint opener;                /* event; a source that stands here comes after it */
  guint first_sink, last_sink; /* these end before the face can close */
} Face;

typedef struct
{
  guint arc;
  guint item; /* that it is heading for */
  Face face;  /* to its right */
} Strand;

typedef struct
{
  MgLayers *layers;
  MgSprings *springs; /* of the events: the vertices, the borders of the bands, the crossings */
  guint n_events;
  Piece *pieces; /* the vertices, the head of the list, the stretches */
  guint n_pieces;
  guint *last_piece; /* by arc */
  guint *next_sink;  /* by vertex */
  int *keys;         /* by arc */
} Compactor;

static Face
open_face (guint event)
{
  return (Face){ event, MG_NONE, MG_NONE };
}

static void
depend (Compactor *self, guint event, guint earlier)
{
  if (earlier != MG_NONE)
    mg_springs_separate (self->springs, earlier, event, event < self->layers->n_vertices, 0);
}

static void
close_face (Compactor *self, guint event, Face face)
{
  for (guint sink = face.first_sink; sink != MG_NONE; sink = self->next_sink[sink])
    depend (self, event, sink);
}

static void
add_sinks (Compactor *self, Face *face, guint first, guint last)
{
  if (first == MG_NONE)
    return;

  if (face->first_sink == MG_NONE)
    face->first_sink = first;
  else
    self->next_sink[face->last_sink] = first;
  face->last_sink = last;
}

static guint
insert_piece (Compactor *self, guint piece, guint left)
{
  self->pieces[piece].right = self->pieces[left].right;
  self->pieces[left].right = piece;

  return piece;
}

static guint
continue_arc (Compactor *self, guint arc, guint event, guint left)
{
  self->pieces[self->n_pieces] = (Piece){ .start = event, .earlier = self->last_piece[arc] };

  return self->last_piece[arc] = insert_piece (self, self->n_pieces++, left);
}

/* Rows of strands start with one that is no arc's, which holds the leftmost face. */
static guint
piece_of (const Compactor *self, const Strand *strand)
{
  return strand->arc != MG_NONE ? self->last_piece[strand->arc] : self->layers->n_vertices;
}

static void
take_strands (Compactor *self, guint vertex, const Strand *taken, guint n_taken)
{
  for (guint i = 0; i < n_taken; i++)
    {
      const MgArc *arc = &self->layers->arcs[taken[i].arc];
      guint last_event = self->pieces[piece_of (self, &taken[i])].start;

      mg_springs_separate (self->springs, arc->ends[MG_UP], vertex, (int) arc->least_span, 1);
      if (last_event != arc->ends[MG_UP])
        depend (self, vertex, last_event);
      if (i > 0)
        close_face (self, vertex, taken[i - 1].face);
    }
}

/* Replaces the strands that end in a vertex by its own, after @last. Returns the new last one. */
static Strand *
pass_vertex (Compactor *self, guint vertex, const Strand *taken, Strand *last)
{
  const MgLayers *layers = self->layers;
  guint n_taken = mg_groups_size (layers->arcs_of[MG_UP], vertex);
  guint n_arcs = mg_groups_size (layers->arcs_of[MG_DOWN], vertex);
  guint *arcs = mg_groups_get (layers->arcs_of[MG_DOWN], vertex);
  const Strand *before = n_taken > 0 ? &taken[n_taken - 1] : last;
  guint piece = insert_piece (self, vertex, piece_of (self, before));
  Face right = before->face;

  take_strands (self, vertex, taken, n_taken);
  if (n_taken == 0)
    {
      depend (self, vertex, right.opener);
      last->face = open_face (right.opener);
    }

  if (n_arcs == 0)
    {
      self->next_sink[vertex] = MG_NONE;
      add_sinks (self, &last->face, vertex, vertex);
      add_sinks (self, &last->face, right.first_sink, right.last_sink);
    }

  for (guint i = 0; i < n_arcs; i++)
    self->keys[arcs[i]] = (int) layers->items[layers->arcs[arcs[i]].first[MG_UP]].place;
  mg_sort_by_key (arcs, n_arcs, self->keys);

  for (guint i = 0; i < n_arcs; i++)
    {
      self->last_piece[arcs[i]] = MG_NONE;
      piece = continue_arc (self, arcs[i], vertex, piece);
      *++last = (Strand){ arcs[i], layers->arcs[arcs[i]].first[MG_UP],
                          i + 1 < n_arcs ? open_face (vertex) : right };
    }

  return last;
}

static void
cross (Compactor *self, Strand *left, Strand *right)
{
  guint event = self->n_events++;
  guint piece = piece_of (self, right);
  Strand was_left = *left;

  depend (self, event, self->pieces[piece_of (self, left)].start);
  depend (self, event, self->pieces[piece].start);
  close_face (self, event, left->face);

  continue_arc (self, left->arc, event, continue_arc (self, right->arc, event, piece));
  *left = (Strand){ right->arc, right->item, open_face (event) };
  *right = (Strand){ was_left.arc, was_left.item, right->face };
}

static void
read_events (Compactor *self)
{
  const MgLayers *layers = self->layers;
  g_autofree Strand *both = g_new (Strand, 2 * (layers->n_arcs + 1));
  Strand *above = both, *below = both + layers->n_arcs + 1;

  above[0] = (Strand){ MG_NONE, MG_NONE, open_face (MG_NONE) };
  for (guint layer = 0; layer < layers->n_layers; layer++)
    {
      const Strand *taken = above + 1;
      Strand *last = below;

      *last = above[0];
      for (guint place = 0; place < layers->layers[layer].length; place++)
        {
          guint item = layers->layers[layer].items[place];

          if (item < layers->n_vertices)
            {
              last = pass_vertex (self, item, taken, last);
              taken += mg_groups_size (layers->arcs_of[MG_UP], item);
            }
          else
            {
              *++last = *taken++;
              last->item = layers->items[item].next[MG_DOWN];
            }
        }

      for (Strand *next = below + 2; next <= last; next++)
        for (Strand *at = next;
             at > below + 1 && layers->items[at[-1].item].place > layers->items[at->item].place;
             at--)
          cross (self, at - 1, at);

      last = above;
      above = below;
      below = last;
    }
}

static void
restore_order (Compactor *self, int first_layer, guint stretch)
{
  MgLayers *layers = self->layers;
  g_autofree int *keys = g_new (int, layers->n_items);
  int rank = 0;

  for (guint piece = layers->n_vertices; piece != MG_NONE; piece = self->pieces[piece].right)
    self->pieces[piece].rank = rank++;

  for (guint v = 0; v < layers->n_vertices; v++)
    keys[v] = self->pieces[v].rank;

  for (guint a = 0; a < layers->n_arcs; a++)
    {
      const Piece *piece = &self->pieces[self->last_piece[a]];

      for (guint bead = layers->arcs[a].first[MG_DOWN]; bead >= layers->n_vertices;
           bead = layers->items[bead].next[MG_UP])
        {
          while ((guint) (mg_springs_get (self->springs, piece->start) - first_layer) * stretch >=
                 layers->items[bead].layer)
            piece = &self->pieces[piece->earlier];
          keys[bead] = piece->rank;
        }
    }

  for (guint layer = 0; layer < layers->n_layers; layer++)
    mg_layers_reorder (layers, layer, keys);
  mg_layers_commit (layers);
}

void
mg_layers_compact (MgLayers *layers, const MgAdjacency *adjacency, guint stretch)
{
  guint n_crossings = (guint) mg_layers_count_crossings (layers);
  guint n_points = mg_layers_count_points (layers, adjacency);
  g_autoptr (MgSprings) springs = mg_springs_new (n_points + n_crossings);
  g_autofree Piece *pieces =
    g_new (Piece, layers->n_vertices + 1 + layers->n_arcs + 2 * n_crossings);
  g_autofree guint *last_piece = g_new (guint, layers->n_arcs);
  g_autofree guint *next_sink = g_new (guint, layers->n_vertices);
  g_autofree int *keys = g_new (int, layers->n_arcs);
  Compactor self = { layers,     springs,   n_points, pieces, layers->n_vertices + 1,
                     last_piece, next_sink, keys };

  pieces[layers->n_vertices].right = MG_NONE;
  read_events (&self);
  restore_order (&self, mg_layers_follow_springs (layers, adjacency, springs, stretch), stretch);
}
