/* Fill: completes an outline's templates, glue, variables and shape round the designer's pins.
 *
 * Packs are as for mg_library_new(). Any number of threads may call these at once. Those that
 * return an outline return a new reference, to the same outline if nothing changed, or NULL with
 * an error: MG_ERROR_NO_COMPLETION, MG_ERROR_OUT_OF_BUDGET, MG_ERROR_INVALID for a variable's
 * generator that makes no sense, or G_IO_ERROR_CANCELLED. They place nothing, and what stays
 * keeps its position.
 *
 * The shape of what grows is the outline's "growth". Missing acts are added after those that are
 * there, so to start in a certain setting, add one act and pin its "setting". */

#pragma once

#include "generate/mg-decision.h"
#include "model/mg-outline.h"

G_BEGIN_DECLS

/* All zeroes is a plain Fill. */
typedef struct
{
  gboolean has_seed;
  guint32 seed;     /* stored in the result */
  guint puzzles;    /* the total wanted, stored as growth.puzzles; 0 to leave that alone */
  gboolean reroll;  /* drop what was generated first; without a seed, move the stored one on */
  gboolean no_grow; /* add no puzzle, port or link */
  gboolean log;     /* list the decisions in the report */
} MgFillOptions;

/* Start it as all zeroes. After a call, no array is NULL. */
typedef struct
{
  GPtrArray *conflict;  /* on a refusal, the paths of the puzzles and ports that conflict */
  GPtrArray *notices;   /* sentences on what fell short, such as gives left over */
  GPtrArray *decisions; /* MgDecision */
} MgFillReport;

void mg_fill_report_clear (MgFillReport *report);

/* The options and the report may be NULL. */
MgOutline *mg_fill (MgOutline *outline,
                    GPtrArray *packs,
                    const MgFillOptions *options,
                    MgFillReport *report,
                    GCancellable *cancellable,
                    GError **error);

/* Adds exactly so many puzzles on the way to one, giving it a further need if that takes one. */
MgOutline *mg_fill_grow_before (MgOutline *outline,
                                GPtrArray *packs,
                                const char *puzzle_id,
                                guint n_puzzles,
                                MgFillReport *report,
                                GCancellable *cancellable,
                                GError **error);

/* The two rerolls keep the chart's shape, and change as little else as they can. Where nothing
 * else fits, they fail with MG_ERROR_NO_COMPLETION. */

/* Other templates, variables and items on their gives for some puzzles, where not pinned. */
MgOutline *mg_fill_reroll_puzzles (MgOutline *outline,
                                   GPtrArray *packs,
                                   const char *const *puzzle_ids,
                                   GCancellable *cancellable,
                                   GError **error);

/* Another value for the "template" of a puzzle, the "item" of a give, the "title" or "setting"
 * of an act, or the variable `key` in the "vars" of a puzzle or an item. */
MgOutline *mg_fill_reroll_value (MgOutline *outline,
                                 GPtrArray *packs,
                                 const char *path,
                                 const char *member,
                                 const char *key,
                                 GCancellable *cancellable,
                                 GError **error);

/* “Why this?” for the same values, and for a port's "slot" and a puzzle's "act" and "setting".
 * NULL if Fill did not choose the value. */
MgDecision *mg_fill_explain (const MgOutline *outline,
                             GPtrArray *packs,
                             const char *path,
                             const char *member,
                             const char *key);

/* An outline of one puzzle, the first, that shows a template of the library with an item on each
 * slot and its variables rolled. Further puzzles feed its needs. */
MgOutline *mg_fill_sample (const MgOutline *outline,
                           GPtrArray *packs,
                           const char *template_id,
                           guint32 seed,
                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MgFillReport, mg_fill_report_clear)

G_END_DECLS
