#include "config.h"

#include "pipeline/mg-complete.h"

#include "generate/stages/mg-stages.h"
#include "generate/world/mg-world-generate.h"
#include "pipeline/mg-arrange.h"

MgOutline *
mg_regrow (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable, GError **error)
{
  g_autoptr (MgOutline) mapped = mg_world_generate (outline, packs, cancellable, error);

  return mapped != NULL ? mg_stages_generate (mapped) : NULL;
}

MgOutline *
mg_generate (MgOutline *outline,
             GPtrArray *packs,
             const MgFillOptions *options,
             MgFillReport *report,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (MgOutline) filled = mg_fill (outline, packs, options, report, cancellable, error);

  return filled != NULL ? mg_regrow (filled, packs, cancellable, error) : NULL;
}

MgOutline *
mg_complete (MgOutline *outline,
             GPtrArray *packs,
             const MgFillOptions *options,
             MgFillReport *report,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (MgOutline) filled = mg_generate (outline, packs, options, report, cancellable, error);

  if (filled == NULL)
    return NULL;

  return mg_arrange (filled, MG_ARRANGE_MISSING, NULL, cancellable, error);
}
