#include "config.h"

#include "pipeline/mg-complete.h"

#include "pipeline/mg-arrange.h"

MgOutline *
mg_complete (MgOutline *outline,
             GPtrArray *packs,
             const MgFillOptions *options,
             MgFillReport *report,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (MgOutline) filled = mg_fill (outline, packs, options, report, cancellable, error);

  if (filled == NULL)
    return NULL;

  return mg_arrange (filled, MG_ARRANGE_MISSING, NULL, cancellable, error);
}
