#include "config.h"

#include "analysis/world/mg-tour.h"

#include "analysis/mg-play.h"

typedef struct
{
  const MgAdventure *adventure;
  const MgTourGuide *guide;
  MgTour *tour;
  MgPlay *play;
  guint8 *held;
  gboolean unlocked; /* since those that wait were last tried */
} Traveller;

static guint *
new_indexes (guint length)
{
  guint *indexes = g_new (guint, length);

  for (guint i = 0; i < length; i++)
    indexes[i] = MG_NONE;

  return indexes;
}

static void
unlock (Traveller *traveller)
{
  traveller->unlocked = TRUE;
  if (traveller->guide->unlock != NULL)
    traveller->guide->unlock (traveller->held, traveller->guide->data);
}

/* The play knows nothing of what is withheld. */
static gboolean
lacks_withheld (const Traveller *traveller, const MgPuzzle *puzzle)
{
  const MgAdventure *adventure = traveller->adventure;

  for (guint i = 0; i < puzzle->n_needs && traveller->guide->withheld != MG_NONE; i++)
    {
      MgIndexes links = adventure->needs[puzzle->first_need + i].links;
      gboolean met = links.len == 0;

      for (guint j = 0; j < links.len; j++)
        met |= adventure->links[links.at[j]].item == MG_NONE ||
               traveller->held[adventure->links[links.at[j]].item];
      if (!met)
        return TRUE;
    }

  return FALSE;
}

static gboolean
try_to_solve (Traveller *traveller, guint index)
{
  const MgPuzzle *puzzle = &traveller->adventure->puzzles[index];
  const MgTourGuide *guide = traveller->guide;
  MgTour *tour = traveller->tour;

  if (!guide->can_reach (index, traveller->held, guide->data) ||
      !mg_play_can_solve (traveller->play, index) || lacks_withheld (traveller, puzzle))
    return FALSE;

  mg_play_solve (traveller->play, index);
  tour->step_of[index] = tour->steps->len;
  g_array_append_val (tour->steps, index);

  for (guint i = 0; i < puzzle->n_gives; i++)
    {
      guint item = traveller->adventure->gives[puzzle->first_give + i].item;

      if (item == MG_NONE || item == guide->withheld || traveller->held[item])
        continue;
      traveller->held[item] = TRUE;
      tour->obtained[item] = tour->steps->len;
      if (guide->keys[item])
        unlock (traveller);
    }

  return TRUE;
}

/* Returns whether any of them could be solved. */
static gboolean
retry_those_that_wait (Traveller *traveller)
{
  GArray *waiting = traveller->tour->stuck;
  guint n_before = waiting->len, n_left = 0;

  traveller->unlocked = FALSE;
  for (guint i = 0; i < n_before; i++)
    if (!try_to_solve (traveller, g_array_index (waiting, guint, i)))
      g_array_index (waiting, guint, n_left++) = g_array_index (waiting, guint, i);
  g_array_set_size (waiting, n_left);

  return n_left < n_before;
}

MgTour *
mg_tour_new (const MgAdventure *adventure, const GArray *walkthrough, const MgTourGuide *guide)
{
  g_autoptr (MgPlay) play = mg_play_new (adventure);
  g_autofree guint8 *held = g_new0 (guint8, adventure->n_items + 1);
  MgTour *self = g_new (MgTour, 1);
  Traveller traveller = { adventure, guide, self, play, held };

  self->steps = g_array_new (FALSE, FALSE, sizeof (guint));
  self->stuck = g_array_new (FALSE, FALSE, sizeof (guint));
  self->step_of = new_indexes (adventure->n_puzzles);
  self->obtained = new_indexes (adventure->n_items);

  unlock (&traveller);
  for (guint i = 0; i < walkthrough->len; i++)
    {
      guint puzzle = g_array_index (walkthrough, guint, i);

      if (!try_to_solve (&traveller, puzzle))
        g_array_append_val (self->stuck, puzzle);
      while (traveller.unlocked)
        retry_those_that_wait (&traveller);
    }
  while (retry_those_that_wait (&traveller))
    continue;

  return self;
}

void
mg_tour_free (MgTour *self)
{
  g_array_unref (self->steps);
  g_array_unref (self->stuck);
  g_free (self->step_of);
  g_free (self->obtained);
  g_free (self);
}
