/* A tour: the walkthrough as it is played on a map, where a puzzle waits until it can be reached.
 * It owns its arrays. */

#pragma once

#include "model/mg-adventure.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *steps;   /* puzzles (guint), in order */
  GArray *stuck;   /* those of the walkthrough that it never came to solve */
  guint *step_of;  /* for each puzzle, its index among the steps, or MG_NONE */
  guint *obtained; /* for each item, after how many steps it is first held, or MG_NONE */
} MgTour;

typedef struct
{
  const guint8 *keys; /* for each item, whether holding it can open anything */
  /* Called at the start and on each new key, with a byte for each item; may be NULL. */
  void (*unlock) (const guint8 *held, gpointer data);
  gboolean (*can_reach) (guint puzzle, const guint8 *held, gpointer data);
  guint withheld; /* an item that the player is never given, or MG_NONE */
  gpointer data;
} MgTourGuide;

MgTour *
mg_tour_new (const MgAdventure *adventure, const GArray *walkthrough, const MgTourGuide *guide);
void mg_tour_free (MgTour *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgTour, mg_tour_free)

G_END_DECLS
