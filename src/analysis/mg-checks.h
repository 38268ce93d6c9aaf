/* The checks that make up a report, and what they share. Each appends to its problems. */

#pragma once

#include "analysis/mg-report.h"

G_BEGIN_DECLS

/* Cycles, what cannot be solved, and dead ends. */
void mg_check_play (MgReport *report);
/* Pins that name nothing, or lie outside their domains. */
void mg_check_pins (MgReport *report);
/* Loose ends, and links that are needless or run backwards. */
void mg_check_shape (MgReport *report);
/* Placeholders that name nothing, and spoilers. */
void mg_check_text (MgReport *report);

/* Paths, for the caller to free. */
char *mg_adventure_dup_puzzle_path (const MgAdventure *adventure, guint puzzle);
char *mg_adventure_dup_need_path (const MgAdventure *adventure, guint need);
char *mg_adventure_dup_give_path (const MgAdventure *adventure, guint give);
char *mg_adventure_dup_link_path (const MgAdventure *adventure, guint link);

/* The first few of some puzzles (guint) by name, for a message. */
char *mg_adventure_quote_puzzles (const MgAdventure *adventure, const GArray *puzzles);

/* Answers whether one puzzle is sure to be solved before another, within one budget for all the
 * questions. */
typedef struct
{
  const MgAdventure *adventure;
  guint *stamps;
  guint question;
  gint64 budget;
} MgPrecedence;

typedef enum
{
  MG_PRECEDES_NOT,
  MG_PRECEDES,
  MG_PRECEDES_UNKNOWN,
} MgPrecedes;

MgPrecedence mg_precedence_new (const MgAdventure *adventure);
void mg_precedence_clear (MgPrecedence *self);
/* As if the links that are marked, a byte each or NULL, were not there. */
MgPrecedes mg_precedence_ask (MgPrecedence *self, guint first, guint second, const guint8 *ignored);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MgPrecedence, mg_precedence_clear)

G_END_DECLS
