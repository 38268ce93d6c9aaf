/* Chooses a template for each puzzle of a draft, a slot for each port and an entry for each give.
 *
 * It keeps the draft's earlier choices where it can, and never changes its shape. The search is
 * complete: it finds an answer or shows that there is none, unless its budget runs out. */

#pragma once

#include "generate/fill/mg-draft.h"

G_BEGIN_DECLS

/* What a reroll may change to be rid of what it shuns. Each allows those before it. */
typedef enum
{
  MG_DISTURB_NOTHING,
  MG_DISTURB_ITEMS,
  MG_DISTURB_TEMPLATES,
  MG_DISTURB_TASTE, /* it may take a last resort */
} MgDisturbance;

typedef struct
{
  /* Whether growth follows, so that needs may be unfed and slots be left without a port. */
  gboolean open;
  /* Whether only pinned templates may leave slots without a port, even so. */
  gboolean keeps_ports;
  MgDisturbance disturbance;
  /* How many puzzles that growth has to add. */
  guint room;
  /* Makes other choices than the same call would without it. */
  guint salt;
  /* The only puzzles that count, or NULL for all. The draft is then left as it is. */
  const GArray *part;
  GCancellable *cancellable;
} MgGlueOptions;

typedef enum
{
  MG_GLUE_SOLVED,
  MG_GLUE_OUT_OF_BUDGET, /* or cancelled */
  /* The rest show that there is no answer. */
  MG_GLUE_NO_TEMPLATE, /* for the one puzzle */
  MG_GLUE_NO_ITEM,     /* for the one port */
  MG_GLUE_NO_STOCK,    /* the ports outnumber the stock of the scarce entries */
  MG_GLUE_NO_USES,     /* the puzzles outnumber the limits of the scarce templates */
  MG_GLUE_TANGLED,     /* only search showed it */
} MgGlueVerdict;

/* What the search ran into, as indexes. */
typedef struct
{
  MgGlueVerdict verdict;
  GArray *puzzles, *ports, *scarce;
} MgGlueResult;

MgGlueResult *mg_glue_solve (MgDraft *draft, const MgGlueOptions *options);
void mg_glue_result_free (MgGlueResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgGlueResult, mg_glue_result_free)

G_END_DECLS
